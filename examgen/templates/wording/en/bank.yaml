left-to-right: Operands and arguments are evaluated from left to right.
right-side-first: In an assignment such as x += e, e is evaluated before x is read.
outermost: Here the main program is all that stands outside the functions. It is named {name}, has a frame of its own, and encloses every function.
