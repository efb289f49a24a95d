left-to-right: Operands and arguments are evaluated from left to right.
