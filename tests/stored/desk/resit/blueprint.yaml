format: 1
title: Stored resit
questions:
  - {text: Why have a heap?, points: 14, label: own}
