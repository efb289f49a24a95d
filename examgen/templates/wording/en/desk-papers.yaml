home:
  folder: Your exams are kept on this computer, in {folder}
  welcome:
    title: Set, print and grade an exam
    about: Every student gets different questions on run-time storage, with keys that are computed and never typed. Your own questions go on the same paper.
    start: Start your first exam
    setting: Begin with a ready exam or pick questions by topic, and see the paper as it will print.
    papers: Drop in the class list. Get one file for the printer, the marking key and worked solutions.
    grading: Drop in what came back. You look only at what the desk cannot settle by itself.
    results: Take away the gradebook, feedback for each student, and a report on the class.
  missing: "{count} not handed in"
  states:
    empty: {badge: Being set, about: No questions yet}
    setting: {badge: Being set, about: "{questions} {questions|question|questions} · {points} {points|point|points}"}
    faulty: {badge: Being set, about: Something needs fixing}
    made: {badge: Papers made, about: "For {papers} {papers|student|students}"}
    versions: {badge: Papers made, about: "{papers} {papers|version|versions}, with no class list"}
    ungraded: {badge: Handed in, about: There is something new to grade}
    handing-in: {badge: Handed in, about: "{handed_in} of {papers} handed in and graded"}
    to-look-at: {badge: Grading, about: "{count} to look at · {handed_in} handed in"}
    graded: {badge: Graded, about: "{handed_in} {handed_in|paper|papers} handed in"}
    graded-elsewhere: {badge: Graded, about: The gradebook is in its results folder}
    damaged: {badge: Cannot open}
  next: {setting: Set the questions, papers: Get the papers, grading: Go to grading, results: See the results, progress: See the progress}
starting:
  title: New exam
  from-ready: Start from a ready exam, or from nothing
  from-earlier: Or from one of your own
  measures: "{questions} questions · {points} points · {minutes} minutes"
  ready:
    quiz: {title: Quiz, about: "Short questions on static links, scope and parameter passing, for part of a lesson."}
    homework: {title: Homework, about: "Frames, calls, links, arrays and parameters, to work through at home."}
    midterm: {title: Midterm, about: "The whole chapter, from frame layout to closures."}
    final-zh: {title: "Final exam, in Chinese", about: "A university paper with a sealing line. Two questions are generated, and the rest are samples to replace."}
  nothing: {title: Empty exam, about: Pick every question yourself.}
  loose: A description of an exam, found in this folder
  name: Title
  name-hint: You can leave this for later
  too-long: This can have up to {most} characters.
  avoid: Repeat none of that exam's generated questions
  create: Create the exam
papers:
  tabs:
    papers: {overview: Download}
    amending: {late: Add late students, swapping: Swap a question}
    verifying: {outcome: Check the keys}
    making: {form: Make again}
  jobs: {dealing: Drawing the questions, writing: Writing the files, verifying: Checking the keys with real compilers}
  languages: {en: English, zh: Chinese, both: Both languages}
  formats:
    pdf: PDF
    docx: Word
    html: Web page
    homework: One homework page for the class
    latex: LaTeX
    markdown: Markdown
    docx-fragment: Word, questions only
    latex-fragment: LaTeX, questions only
    sheet: Text answer sheet
    moodle: Moodle
    canvas: Canvas
    json: JSON data
  roster:
    title: Class list
    about: With a list, each paper bears its student's name and id. You can also go without one.
    drop: Drop the class list here, or choose a file
    drop-another: Drop in another list
    drop-hint: Excel or CSV, up to 20 MB. A Canvas gradebook export will do.
    paste: Or paste a list
    edit: Edit the pasted list
    paste-label: One student on each line
    paste-hint: An id and a name. With more columns, start with a line of headings, such as id, name, class, language.
    read: Read the list
    nothing: Paste a list first.
    changed: The list was changed in another window. Look at it, and try again.
    mend: The class list could not be read. Put that right, or go without a list.
    remove: Go without a list
    count: "{count} {count|student|students}"
    share: "{name}: {count}"
    id: Student id
    name: Name
    class: Class
    language: Language
  template:
    title: Your department's Word template
    about: The Word papers take its cover, header and fonts. The questions go where it says `{mark}`, or else at its end.
    drop: Drop the template here, or choose a file
    drop-another: Drop in another template
    hint: A Word document, up to 100 MB
    will-be-used: You will get Word papers in your template.
    without: Do not use it
    in-use: In use
  make:
    title: Make the papers
    again: Make the papers again
    again-warning: This replaces all the papers and keys, and undoes every swap. A paper that is already printed may then be impossible to grade, so do it only before the exam, and print everything anew.
    again-confirm: Replace all the papers? Those that are already printed must be thrown away.
    obstacles:
      empty: This exam has no questions yet.
      faulty: Something in the questions needs fixing first.
      avoid: This exam is to repeat no question of an earlier one, which can no longer be opened.
    to-questions: Go to the questions
    avoids: These papers will repeat no generated question of “{exams}”.
    avoid-nothing: Allow repeats
    dealing: Who gets what
    each: "**A different paper for each student**, so that copying does not help."
    few: "**A few versions**, dealt round the class. Quicker to mark by hand."
    no-roster: With no class list, you get a few versions to photocopy, and students write their own names.
    versions: Versions
    versions-fault: Give a whole number from 1 to {most}.
    others: "{count} {count|student is|students are} not on the list, but {count|has|have} a paper and will get one again: {names}"
    without-others: Leave them out
    formats: Formats
    formats-hint: You can get any other later, and the files for Moodle and Canvas too.
    formats-fault: Tick at least one.
  copy:
    title: These papers stay as they are
    has-work: Something has been handed in, ruled on or marked. New papers would have other keys, and that work would be lost.
    made-elsewhere: This exam was not set at the desk, so its questions cannot be changed here.
    about: Start a new exam from this one instead. It gets the same questions to edit, and papers of its own.
    start: Start from a copy
  count: "{count} {count|paper|papers}"
  in-versions: "{count} {count|version|versions}"
  version: Version {name}
  outdated: The questions or the cover have changed since these papers were made, and the papers do not have the changes.
  ready: The file is ready.
  for-students: For students
  no-keys: No answers inside
  for-you: For you only
  revised: "A rubric was changed during marking. A marking key or solutions made before then have the old one. The marks follow this:"
  print-revised: Put it in the key and the solutions
  holds-keys: Has the answers. Keep it private
  download: Download
  whose: Whose paper
  format: Format
  code: Paper code
  everyone: All of them, as a zip
  only-new: Only the new ones
  afterwards: When the answers come back, hand them in to be graded.
  parcels:
    printer: {title: "All papers, for the printer", about: "One PDF. Each paper starts on a fresh sheet, printed on one side or both."}
    sheets: {title: Answer sheets alone, about: "The printer's file has each one behind its paper already. Print them on both sides."}
    papers: {title: A file for each paper, about: "Send each student only their own. The web page is a form that they can fill in."}
    homework: {title: One homework page for the class, about: "Post it anywhere. Each student types their id to open their own paper. Whoever knows a classmate's id can see that classmate's questions."}
    key: {title: Marking key, about: "The answers, and common wrong ones with their marks."}
    solutions: {title: Worked solutions, about: "Step by step, for each paper."}
    marks: {title: Blank marks table, about: "To enter marks by hand, in a spreadsheet."}
    export: {title: Online quiz, about: Question pools to import.}
  files: {printer: all-papers, sheets: answer-sheets, papers: papers, homework: homework, key: marking-key, solutions: solutions, marks: marks, new: new, moodle: moodle, canvas: canvas, json: keys}
  reprint:
    title: "{count} {count|paper is|papers are} new, and must be printed"
    download: Download for the printer
    done: I have printed them
    replaces: Takes the place of
    added: None (a late student)
    about: No other paper has changed. The files below are up to date, so download the keys again too.
  late:
    about: Each gets a paper like the others'. No paper that you have already made changes.
    one: One student
    several: Several, from a list
    several-about: It may have only the late students, or the whole class as it is now. You see who is new before anything is made.
    add: "{count|Make their paper|Make their papers}"
    found: "{count} of the {listed} on this list {count|has|have} no paper yet."
    none: Everyone on this list has a paper.
    clear: Clear the list
    no-id: Give the student's id.
    has-one: This student already has a paper.
  swap:
    about: Another question of the same kind takes its place, with the same points.
    question: Which question
    numbered: "**{number}.** {title}"
    own: "**{number}.** Your own question, which has no other variant"
    whose: On which papers
    all: "{count|The only paper|Every paper}"
    hint: A paper that changes gets a new code, and must be printed again. If someone sits the old one, it can still be graded.
    choose: Choose a question.
    confirm: Swap this question? The papers that change must be printed again.
    go: Swap the question
  verify:
    about: The keys are computed by examgen. For a second opinion, the compilers on this computer can run the programs. Where no compiler has a question's model, a separate implementation works it out again. This is optional, and may take a few minutes for a large class.
    go: Check the keys
    again: Check again
    all: "{confirmed|The key is|Every key is} confirmed, {confirmed} in all."
    some: "{confirmed} {confirmed|key is|keys are} confirmed, and none differs. For the other {unchecked}, this computer has nothing that can tell."
    none: Nothing on this computer can check these questions.
    differ: "{differ} {differ|key differs|keys differ} from the second opinion, so swap {differ|that question|those questions} before the exam. {confirmed} confirmed, {unchecked} not checked."
    by: Real compilers answered {real}, and separate implementations {separately}.
    part: Part
    finding: What was found
