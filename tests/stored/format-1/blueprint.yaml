format: 1
title: {en: Stored exam, zh: 存档试卷}
time: 60
convention: convention.yaml
questions:
  - {topic: access-link, difficulty: hard, points: 20}
  - {bank: bank.yaml, id: alias}
  - {topic: dynamic-array:formula, given: false}
  - {topic: mips:frame}
  - {topic: c-memory:frame}
  - {topic: concepts:choice}
