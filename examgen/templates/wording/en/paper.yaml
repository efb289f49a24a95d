paper: Paper {code}
solutions: Solutions to paper {code}
total: "{points} {points|point|points} in all"
minutes: "Time allowed: {time} minutes"
time: "Time allowed: {time}"
own-name: "Name: {text}"
own-id: "Student ID: {text}"
own-class: "Class: {text}"
version: Version {letter}
strong-version: "**Version {letter}**"
page-number: "{page} / {pages}"
number: "{number}"
class: Class
name: Name
id: Student ID
question: Question {number} ({points} {points|point|points})
timed: Question {number} ({points} {points|point|points}, about {minutes} {minutes|minute|minutes})
solution: Solution {number}
points: "({points} {points|point|points})"
points-each: "({points} {points|point|points}, {each} each)"
rubric: "Marks:"
rubric-start: Start from full marks.
rules:
  title: Rules used in the questions
  label: R{number}
  scope: (questions {questions}).
  aside: " ({title})"
  apply: Use {count|rule|rules} {names}.
answer: Answer
also: "Also right: {answers}."
also-working: Any other answer that works is right too.
also-many: There are {count} right answers, and each earns full marks.
key:
  title: Marking key
  share: >-
    Telling entries are underlined, like this: {sample}. The others earn nothing. A part's mark is its points times the
    share of its telling entries that are right.
  slips: Take off half a point for each other entry that is wrong or extra. Round down to half a point, and never go below 0.
  caps: >-
    A listed wrong answer earns the mark after its arrow. A wrong answer whose entries are all equal, or count up by one,
    earns nothing.
  many: A part with more than ten right answers earns all the points or none.
  no-name: Where the answer is a set of names, one with no right name in it earns nothing.
  net: Where the answer is a set of names, each name of the key earns an equal share, and each other name loses as much.
  chance: Where the key says that some are by chance, take that many off both the right entries and the telling ones.
  by-chance: "({count} by chance)"
  each: >-
    Each entry of the key is worth an equal share of its part's points, and the sum is rounded down to hundredths. If an
    answer has more entries than the key, the points are shared among that many.
  whole: A set of names, or an answer with one entry, earns all the points or none.
  listed: A listed wrong answer earns the mark after its arrow.
  by-running: >-
    Where any answer that works is right, the key gives one of them. Check another by running it by hand, or type it in
    and let examgen run it. It earns all the points or none.
  any-that-works: or any that works
  points-each: "{points} ({each} each)"
  follows: An answer that follows from the student's own wrong answer to an earlier part earns at least half, rounded down to half a point.
  version: Version {number}
  papers: "Papers: {codes}."
  more: "{count} right answers in all"
  column: {part: Part, points: Points, answer: Answer, wrong: Common wrong answers}
page:
  save: Save the answer sheet
  copy: Copy it as text
  clear: Erase my answers from this device
  how: When you have finished, save the answer sheet and hand in that file, or copy it into your course's answer box. This page sends nothing anywhere.
  draft: A draft is kept in this browser. On a shared computer, erase it once you have handed in.
  draft-by-id: A draft is kept in this browser under your student ID, and comes back when you type that. On a shared computer, erase it once you have handed in.
  say:
    saved: "Hand in the file {file} from your downloads. If it is not there, copy the sheet as text."
    copied: Copied. Paste all of it into the answer box, and change nothing.
    copy-by-hand: Select all the text below, copy it, and paste it into the answer box.
    blank: You have not answered anything.
    nameless: The sheet has neither your student ID nor your name. Fill them in at the top.
    anyway: Press again to go ahead all the same.
    unanswered: "Not answered: {parts}."
    doubtful: "Look again at the form of: {parts}."
    sure: This erases every answer on this page, and the draft. Press again to erase them.
    cleared: Erased.
    no-draft: This browser keeps no draft. Save or copy your answers before you leave the page.
    faults:
      number: Write a whole number, such as 12 or -8.
      address: Write an address, such as 0x1f40 or 8000.
      one-number: Write one number in a box.
      worked-out: Work it out, and write the number.
      name: "Write one of: {names}."
      names: "Choose from: {names}."
      location: Write a register, or a register with an offset.
      formula: "Use only these symbols: {names}."
      unfinished: The formula is not finished. Look at its brackets and its end.
homework:
  title: Homework
  about: Type your student ID to open your own paper. This page needs no network.
  id-or-name: Student ID, or your name if you have none
  open: Open my paper
  opening: Opening…
  unknown: There is no paper for this ID. Check it. If you joined the class late, ask your teacher for the newest file.
  damaged: This file is damaged. Download it again.
  no-script: If this line stays, the page cannot run here. Download the whole file, and open it in a browser.
  leave: Change student ID
sheet:
  use-it: "**Write your answers on the answer sheet.** Nothing on this paper is marked."
  in-order: "To fill in:"
  how: Write each answer after its colon, on one line. Separate entries with spaces or commas, and formulas with semicolons.
