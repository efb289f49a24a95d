paper: Paper {code}
solutions: Solutions to paper {code}
total: "{points} {points|point|points} in all."
name: Name
id: Student ID
question: Question {number} ({points} {points|point|points})
solution: Solution {number}
points: "({points} {points|point|points})"
answer: Answer
also: "Also right: {answers}."
also-many: There are {count} right answers, and each earns full marks.
sheet:
  how: Write each answer after its colon, on one line. Separate entries with spaces, and formulas with semicolons.
