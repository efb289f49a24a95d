format: 1
accept:
  - {part: 2a, paper: Y7AM3X, answer: 9, reason: A misprint.}
credit:
  - {mistake: link-to-caller, part: 1b, marks: 2, reason: The slides drew it so.}
set:
  - {student: "002", part: 2b, marks: 1, reason: Answered in words.}
drop:
  - {part: 6a, reason: Not covered.}
