paper: Paper {code}
provisional: provisional
right: Right.
blank: No answer. The answer is {key}.
wrong: You wrote {typed}; the answer is {key}.
follows: This follows from your own answer to {part}, so it earns half.
guess: An answer that can be written without reading the question earns nothing.
unreadable:
  number: 'Could not read "{typed}": expected a whole number.'
  numbers: 'Could not read "{typed}": expected whole numbers.'
  count-numbers: 'Could not read "{typed}": expected {count:word} numbers.'
  name: 'Could not read "{typed}": expected one of {names}.'
  names: 'Could not read "{typed}": expected names from {names}.'
  count-names: 'Could not read "{typed}": expected {count:word} of {names}.'
  formula: 'Could not read "{typed}": expected a formula in {names}.'
  count-formulas: 'Could not read "{typed}": expected {count:word} formulas, separated by semicolons.'
  symbol: 'Could not read "{typed}": {symbol} is not one of {names}.'
  shorter: 'Could not read "{typed}": the answer is too long or too involved.'
