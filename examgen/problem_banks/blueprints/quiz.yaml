format: 1
title: {en: "Quiz: run-time storage", zh: 随堂测验：运行时存储组织}
time: 25
difficulty: easy
questions:
  - {topic: access-link:stack}
  - {topic: scope:output}
  - {topic: parameter-passing:output}
