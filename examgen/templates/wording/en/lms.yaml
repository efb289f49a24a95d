untitled: Exam {code}
variant: Question {number}, variant {variant}
choose: Instead of writing the answer, choose it.
something-else: Something else
perhaps: "A common mistake gives this entry, and may be yours:"
in: "Yes"
out: "No"
type:
  letter: Instead of writing the answer, type the letter of the right option.
  set: For each item, type `y` if it belongs in the answer and `n` if it does not.
  names: "Spell each name as it is here: {names}."
  several: Where a box has several labels, type one entry for each, in order, with one space between entries.
  all: Type the whole answer in the box, with one space between entries. If there are no entries, type `none`.
