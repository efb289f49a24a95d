# Your rulings. `examgen grade` applies them each time it runs, and lists the marks that they changed.
# To make one, copy an example without its "# ". Students see the reason in their feedback.
format: 1

# What a student meant by an answer that could not be read. That is marked in its place, with any partial credit.
read:
#   - part: 1a
#     answer: zero, one, then two twice
#     meant: 0 1 2 2
#     reason: The answer is in words.

# Another answer is right. This holds for every paper that has the same question as the one you name.
accept:
#   - part: 1a
#     paper: K7M2QX
#     answer: 0 1 2 0 4 5 1
#     reason: Line 9 can be read in two ways.

# A named mistake earns credit, for everyone who made it. Without `marks` it earns all the points.
credit:
#   - mistake: oldest-frame
#     part: 1a
#     marks: 3
#     reason: The slides drew it this way.

# Everyone who handed in gets a part's points, or at least `marks`. With `paper`, only where its question was asked.
give:
#   - part: 2a
#     reason: The figure was misprinted.

# One student's mark. Name the `student` or the `paper`.
set:
#   - student: 20230001
#     part: 1b
#     marks: 2.5
#     reason: Answered in words.

# A part counts for nobody. With `paper`, it is dropped only where that paper's question was asked.
drop:
#   - part: 2b
#     reason: We did not reach this in class.

# Marks on top of the total, for one `student`. Leave that line out to give them to everyone who handed in.
bonus:
#   - student: 20230001
#     marks: 2
#     reason: Found the misprint.
