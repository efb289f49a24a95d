question: "Question {number}: {kind} ({level})"
level: {short: short, easy: easy, medium: medium, hard: hard}
right: "**Right:** {typed}."
wrong: "**Not yet:** {typed} is wrong."
mistake: "It looks like a known mistake: {name}."
hint: "Hint: "
made: "**({letter}) {name}.**"
no-answer: That is not an answer yet, so it has cost you nothing. Try again.
gap: An entry is missing. Fill in every one, with a guess if need be. This has cost you nothing.
working-later: The working comes after the last part.
repeats: You have met this question before. There are few of its kind.
solution: The worked solution
stage: {new: Not begun, begun: Begun, troubled: A mistake to clear, mastered: Mastered}
first-slip: The {place:ordinal} entry is the first that is wrong. Work that one out again.
length: What you wrote starts well, but the answer has another number of entries.
reread: Read the question's rules again, and work through it one step at a time.
terminal:
  how: Type each answer on one line. An empty line gives up the part, and Ctrl-C stops. Your progress is kept.
  order: "In this order: {labels}"
  answer: "Your answer: "
  again: "Second try: "
  overtaken: That part has just been answered in another terminal, so this answer was not counted.
summary:
  title: Your progress
  nothing: You have not answered anything yet.
  column: {kind: Kind of question, right: Right first time, stage: Standing, level: Your level}
  totals: "You have worked on {questions} {questions|question|questions}. Parts right first time: {right} of {tried}."
  lately: Of the latest {tried}, you had {right} right.
  cleared: You have cleared {count:word} {count|misconception|misconceptions}.
  not-begun: "Topics that you have not begun: {topics}."
  open: "Misconceptions that remain:"
  clear: No misconception is open.
  trouble: "{name} ({topic}): {more:word} more right {more|answer clears|answers clear} it."
web:
  title: Practise run-time storage
  about: Questions start short, and are marked at once. When you slip, the next ones work on that mistake.
  start: Practise every topic
  resume: "Finish the question that you began: {kind}"
  map: The chapter
  mastered: You have mastered {mastered} of {all} kinds of question.
  how-to-master: Pick a topic, or one kind of question. To master a kind, get its hardest level wholly right first time.
  minutes: About {minutes} {minutes|minute|minutes}.
  finished: "Right first time: {right} of {all}."
  troubles: "{count} mistakes to clear"
  swipe: Swipe sideways for the rest ↔
  enlarge: Tap to enlarge
  shrink: Tap to fit the screen
  stale: That page was out of date, since the question had moved on in another tab. Nothing from it was counted.
  you-typed: You typed {typed}.
  not-stored: The server could not store your answer, so it was not counted. Send it again in a moment.
  kept: "This is what you sent:"
  own: Your own program
  other-language: 中文
  answer: Answer
  check: Check
  again: Try again
  skip: Show the answer
  next: Next question
  steps: Step through the run
  paste: Paste a program in Pascal or C, of up to {most} characters.
  run: Run
  home: Home
  error:
    403: That is not allowed from here. Open the question again, with cookies turned on.
    404: There is no such page.
    413: That is too long to send.
    429: Another program is running just now. Try again in a moment.
    503: The server cannot reach its record of progress just now, so nothing was stored. Try again in a moment.
mock:
  title: Mock exams
  sit: Sit a mock exam
  about: >-
    You get a new paper, and the clock runs from the start even if you leave the page. Marks and solutions come when you
    hand it in, or when time is up.
  length: "{count} {count|question|questions}, {minutes} {minutes|minute|minutes}"
  length-by-questions: "{count} {count|question|questions}, with the time that {count|it needs|they need}"
  start: Start
  resume: "Go on with your mock exam: {title} ({minutes} {minutes|minute|minutes} left)"
  past: Your latest papers
  left: Time left
  save: Save
  saved: Saved
  unsaved: Not saved. Trying again.
  no-script: Only what you have saved before time is up will count, so press Save often.
  hand-in: Hand in
  blank: "Not answered:"
  sure: Hand in your paper? You cannot change it afterwards.
  too-late: The exam was over when this arrived, so only the answers that were saved before count.
  see-marks: See your marks
  time-up: Time ran out, and what you had saved was marked.
  handed-in: You handed in after {minutes} {minutes|minute|minutes}.
  unmarked: "{unmarked} {unmarked|point is|points are} for you to mark, against the model answers."
  question: Question {number}
  nothing: No answer.
  model: Model answer
  own-mark: Your own mark, out of {most}
  save-marks: Save marks
  unread: Your mark for {parts} was not saved. Give a number from 0 to the part's points.
  practise: "Practise this: {kind}"
  another: Sit another
