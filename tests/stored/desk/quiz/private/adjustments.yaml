format: 1
read:
  - {part: 2a, answer: eight or so, meant: 8, reason: The answer is in words.}
bonus:
  - {student: "002", marks: 1, reason: Found the misprint.}
assign:
  - {file: private/handed-in/0004/unnamed.txt, student: "003", paper: G3PD2M}
ignore:
  - {file: private/handed-in/0004/stray.txt}
seen:
  - {file: private/handed-in/0004/notes.docx, problem: unreadable-file}
