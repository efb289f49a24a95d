format: 1
title: {en: "Midterm: run-time storage", zh: 期中考试：运行时存储组织}
time: 100
instructions:
  en: Answer every question. Write your answers in the spaces provided.
  zh: 所有题目均须作答，请将答案写在指定位置。
questions:
  - {topic: frame-layout:offsets}
  - {topic: frame-layout:growth}
  - {topic: call-sequence:trace}
  - {topic: access-link:stack}
  - {topic: display:entries}
  - {topic: dynamic-array:allocate}
  - {topic: dynamic-array:element}
  - {topic: scope:output}
  - {topic: parameter-passing:output}
  - {topic: closure:parameter}
