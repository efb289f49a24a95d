format: 1
title: {en: "Homework: run-time storage", zh: 作业：运行时存储组织}
instructions:
  en: Work on your own. Each student has different questions.
  zh: 请独立完成。每位同学的题目各不相同。
questions:
  - {topic: frame-layout:offsets}
  - {topic: frame-layout:memory}
  - {topic: call-sequence:trace}
  - {topic: access-link:draw}
  - {topic: dynamic-array:element}
  - {topic: parameter-passing:identify}
