format: 1
title: Stored quiz
answers: sheet
due: 2027-03-01 12:00
convention: convention.yaml
questions:
  - {topic: "access-link:stack", size: short, parts: {static-links: 4}, label: links}
  - {bank: bank.yaml, id: alias, points: 4, label: alias}
  - text: Why have a stack?
    points: 6
    rubric: [{text: Recursion, points: 4}, {text: Space, points: 2}]
    label: own
