title: Frame layout
about: Offsets and sizes of frames, the cells of the stack, its growth, and static allocation
kinds:
  offsets:
    title: Offsets and sizes of frames
    easy: Integers and arrays
    medium: An array passed by reference, and a function
    hard: A matrix and a two-cell number, and in Pascal often an array passed by value
    short: The offsets in one procedure, and the address of an element
  memory:
    title: The contents of the stack
    easy: A digit sum, a factorial or a polynomial, stopped at its deepest
    medium: Reference parameters, calls that have returned, and what copying an array would change
    hard: Two recursive calls, as in Fibonacci's numbers or the towers of Hanoi
    short: The bases and two variables, in the deepest call of one function
  growth:
    title: The growth of the stack
    easy: One recursive call, as in a digit sum or a factorial
    medium: Two recursive calls, as in Fibonacci's numbers, binomial coefficients or the towers of Hanoi
    hard: The longest path does not take most cells
    short: The peak and the overflow, for one routine that calls itself twice
  static:
    title: Static allocation
    easy: A digit sum, a product or a polynomial
    medium: The same with reference parameters
    hard: Two recursive calls, of which the first spoils the arguments of the second
    short: What one recursive function prints, with a stack and without
  fill:
    title: Filling in the stack
    easy: Three calls of a function, such as a digit sum or a factorial
    medium: A second routine, with a reference parameter
    hard: Two recursive calls, as in Fibonacci's numbers, and calls that have returned
    short: Two calls of one function
rules:
  arrays: An array lies in the {frame} itself, first element lowest.
  by-rows: Arrays are stored by rows.
  left-to-right: Expressions are evaluated from left to right.
  static: "Storage is allocated statically: each routine has one fixed {frame}, which all its calls use."
  fixed-frame:
    in-frame: >-
      A fixed {frame} has no links. It holds the {return_address} in one cell, then the routine's parameters and then its local
      variables, in the order of declaration.
    below-header: >-
      A fixed {frame} has no links. From its lowest address up, it holds the routine's parameters, last one first, then the
      {return_address} in one cell, and then the local variables in the order of declaration.
rule-titles:
  arrays: Arrays
  by-rows: Order of elements
  left-to-right: Order of evaluation
  static: Static allocation
  fixed-frame: Fixed {frames}
fixed-order: The {frames} lie one after another from address 0, in the order {routines}.
moment: Consider the moment just before line {line} runs for the {hit:ordinal} time.
whose:
  only: the {frame} of {routine}
  oldest: the oldest {frame} of {routine}
  newest: the newest {frame} of {routine}
  nth: the {turn:ordinal} oldest {frame} of {routine}
sum: {cells: Cells, total: Total, header: header, term: "{count} ({of})"}
layout:
  caption: The {frame} of {routine}, with each item's offset.
  cells: "{count} cells"
parts:
  offsets:
    title: Offsets of variables
    brief: The offset of each parameter and variable, in the order of the paper.
    prompt: What is the offset of each parameter and variable of {routine}? For an item of several cells, give the lowest.
    why: The items lie side by side, so each offset follows from the size of its neighbour.
    reference: The parameter {name} holds only an address, so it takes one cell.
    size: "{name} takes {count} cells."
  frame-sizes:
    title: Frame sizes
    brief: The number of cells for each routine, in the order of the paper.
    prompt: How many cells does one {frame} of each of {routines} take?
    prompt.from-base: How many cells does one {frame} of each of {routines} take from its base up, without the parameters?
    prompt.with-parameters: How many cells does one {frame} of each of {routines} take, together with the parameters below its base?
  element-offset:
    title: The offset of an array element
    brief: The element's offset.
    prompt: What is the offset of {element} in the {frame} of {routine}?
    solution: >-
      {name} starts at offset {start}. Ahead of {element} {before|lies|lie} {count} {before|element|elements}, in
      {cells} {cells|cell|cells}, so its offset is {start} + {cells} = {at}.
  element-address:
    title: The address of an array element
    brief: The element's address.
    prompt: The calls in progress are {calls}. What is the address of {element} in {whose}?
    prompt.stop: >-
      Just before line {line} runs for the {hit:ordinal} time, the calls in progress are {calls}. What is then the address
      of {element} in {whose}?
    solution: The stack has no gaps, so the base of that {frame} is the number of cells below it, {sum}. Adding the offset {at} gives {to}.
    caption: The stack up to that {frame}, with each item's address.

  frame-bases:
    title: The base of each frame
    brief: The base of each {frame}, bottom first.
    prompt: What is the base of each {frame} on the stack at that moment? Write them bottom first, starting with that of {main}.
    calls: Each call in progress has {a_frame} of its own, and these are {calls}.
    returned: A call of {returned} on line {line} has already returned, and its cells are free to be used again.
    why:
      in-frame: Each base is the one before it plus the size of that {frame}.
      below-header: Each base is the one before it, plus the size of that {frame}, plus the cells of the new call's parameters.
    base: Base
  registers:
    title: The values of current and free
    brief: current, and then free.
    prompt: What are `current` and `free` at that moment?
    solution: "{routine} is running, so `current` is its base, {base}. `free` is just past its {frame}: {base} + {size} = {free}."
  address-cells:
    title: The cells that hold addresses
    brief: What each cell holds, in the order of the paper.
    prompt: In the top {frame}, what number is stored as {cells}? A link holds the base of the {frame} that it points to.
    link: the {cell}
    parameter: the parameter {name}
    dynamic-link: The {dynamic_link} points at the caller. That is {whose}, with base {base}.
    static-link: The {static_link} points at the enclosing routine. That is {whose}, with base {base}.
    reference: "The parameter {parameter} holds the address of {name} in {whose}: {sum}."
  variable-cells:
    title: Addresses and values of variables
    brief: For each variable in turn, its address and then its value.
    prompt: "Give the address of each of these, and its value at that moment: {cells}."
    cell: "{name} in {whose}"
    address: "Address of {name}"
    value: "Value of {name}"
    step: "{name} in {whose} is at {sum}, and holds {value}."
    trace: The values come from the run so far.
  copied-array:
    title: The registers if an array were copied
    brief: current, and then free, with the array passed by value.
    prompt: >-
      What would `current` and `free` be at that moment if the array parameter {name} of {routine} were passed {by_value}?
    solution: >-
      Each call of {routine} would hold a copy of {size} cells in place of one address, which is {more} more. The stack would
      have {count:word} such {count|copy|copies}, with {under:word} below the top base. So `current` would be {base} + {under} × {more} =
      {new_base}, and `free` {free} + {count} × {more} = {new_free}.

  calls:
    title: The number of calls
    brief: The number of calls of each routine, in the order of the paper.
    prompt: Draw the activation tree of the whole run, as rough work. How many times is {count||each of }{routines} called?
    solution: In the activation tree, each call is a child of the call that makes it. There are {total} calls in all.
    step: "{caller} calls {callees}."
    caption: The activation tree. Each call shows the numbers that it is given, and its children start from left to right.
  peak-stack:
    title: The stack at its highest
    brief: The routine of each {frame}, bottom first.
    prompt: >-
      When `free` first reaches its greatest value, whose {frames} are on the stack? Write one routine's name for each
      {frame}, bottom first, starting with {main}.
    solution: >-
      A call returns before its next sibling starts, so the stack always holds one path of the tree, from the root down.
      The first path that takes most cells is {path}.
  peak-free:
    title: The greatest value of free
    brief: The greatest value of free.
    prompt: What is the greatest value that `free` reaches?
    solution: "The {frames} on that path take {sum} = {peak} cells."
  overflow:
    title: The call that overflows the stack
    brief: The number of the call.
    prompt: >-
      Suppose that the stack has only {capacity} cells. Number the calls 1, 2, 3 and so on as they start, not counting the
      main program. Which is the first call to overflow the stack?
    solution: >-
      A return gives its cells back, so until call {number} `free` is at most {before}. That call, {call}, would raise it to
      {needs}, which is more than {capacity}.
    caption: The stack after each call, growing to the right, with the value of `free`. There is room for {capacity} cells.

  frame-starts:
    title: Where each fixed frame starts
    brief: The first address of each {frame} that is asked for, and then the first unused address.
    prompt: What is the lowest address of the {frame} of each of {routines}, and what is the first address after all the {frames}?
    end: First unused
    solution: A routine has one {frame} however often it is called, and each starts where the one before it ends.
  static-addresses:
    title: Static addresses of variables
    brief: The address of each variable, in the order of the paper.
    prompt: What are the addresses of {variables}?
    prompt.wide: What are the addresses of {variables}? For an item of several cells, give the lowest.
    label: "{name} of {routine}"
    step: "{of} has {after} {after|cell|cells} before it in its {frame}: {start} + {after} = {at}."
    caption: The fixed {frames}, with each item's address.
  stack-output:
    title: Output with a stack
    brief: The numbers printed with a stack, in order.
    prompt: What does the program print if its {frames} are kept on a stack?
    why: Each call of {recursive} has {a_frame} of its own, so its variables are unchanged when an inner call returns.
  static-output:
    title: Output with static allocation
    brief: The numbers printed with fixed {frames}, in order.
    prompt: >-
      What does the program print if each routine has one fixed {frame} for all its calls? A call evaluates all its
      arguments, and then stores them in that {frame}. Nothing is saved or restored, but every call still returns to the
      right place.
    solution: >-
      All calls of {recursive} use the same cells. When an inner call returns, the outer one goes on with the values that
      the inner one left there. The first column numbers the calls in progress.
    return: >-
      A real machine would fare worse: the inner call also overwrites the {return_address} of {recursive}, so the outermost
      call could never return to its caller.

  stack-cells:
    title: Every cell of the stack
    brief: What each blank cell of the stack holds, from the lowest address up.
    prompt: >-
      What does each blank cell of the stack hold? For a link, write the base of the {frame} that it points to. For
      {a_return_address}, write the number of the line that made the call.
    caption: The columns are one stack, read upward and from left to right. Leave out the cells that have a dash.
    solution: The calls in progress are {calls}. Their {frames} lie one on top of another, so their sizes give the bases.
    why: Each {dynamic_link} holds the base of the caller's {frame}.
    why-static: Each {static_link} holds that of the enclosing routine's.
    step: "{call}, with base {base}: {contents}."
    holds:
      return-address: called on line {value}
      dynamic-link: "{dynamic_link} {value}"
      static-link: "{static_link} {value}"
      parameter: "{name} = {value}"
      reference: "{name} = address {value}"
      variable: "{name} = {value}"
      result: result {value}

mistakes:
  header-forgotten:
    title: Leaving out the header
    frame-starts: You left out the cell for the {return_address}, which every {frame} has, the main program's too.
    static-addresses: You left out the cell for the {return_address}, which every {frame} has, the main program's too.
    feedback: You left out the header. Every {frame}, the main program's too, has {header:word} cells before its variables.
    hint: What does {a_frame} hold besides parameters and variables?
  reference-as-array:
    title: Counting a reference at the size of its array
    feedback: You counted {referred} cells for {reference}. It is passed {by_reference}, so it takes one cell, for an address.
    hint: What does the cell of a parameter passed {by_reference} hold?
  copy-as-reference:
    title: Counting an array passed by value as one cell
    copied-array: You left {name} at one cell. Passed {by_value}, all {size} of its cells are copied at each call of {routine}.
    feedback: You counted one cell for {copy}. It is passed {by_value}, so all {copied} of its cells are copied.
    hint: Check how each array is passed.
  extent-one-short:
    title: Counting one element too few
    feedback: >-
      Your arrays are too short. Both bounds count, so {lower}..{upper} in {array} gives {upper} − {lower} + 1 = {extent}
      subscripts.
    hint: How many elements has an array with the bounds 1..1?
  width-ignored:
    title: Giving a two-cell number one cell
    feedback: You gave every number one cell, but the type of {wide} takes two cells for each number.
    hint: Check the type of each variable.
  result-forgotten:
    title: Leaving no room for a function's result
    feedback: "{function} is a function, so its {frame} also has room for its result."
    hint: Where does a function keep its result?
  lower-bound-ignored:
    title: Ignoring an array's lower bound
    feedback: You counted the subscripts of {name} from 0. Its first element, at offset {start}, is the one at [{first}].
    hint: Which element comes first in the array?
  returned-frames-kept:
    title: Leaving frames on the stack after their return
    peak-stack: You listed all {total} calls. A return takes its {frame} off the stack, so only one path of the tree is there at a time.
    peak-free: You added up the {frames} of all {total} calls. A return frees its {frame}, and the next call uses the same cells.
    overflow: You never lowered `free`. A return frees its {frame}, and the next call uses the same cells.
    feedback: You left the {frame} of {returned} on the stack. Its call on line {line} has returned, and its cells are used again.
    hint: What does a return do to `free`?
  one-frame-for-recursion:
    title: Letting recursive calls share one frame
    stack-cells: You gave every {frame} of {routine} the values of the newest one. Each call keeps its own, so {label} still holds {right}.
    stack-output: That is the output when all calls of {recursive} share one {frame}. On a stack, each call has its own variables.
    feedback: You gave all calls of {recursive} one {frame}. Each call gets its own, and {times:word} of them are on the stack at once.
    hint: On a stack, does {a_frame} belong to a routine or to a call?
  reference-holds-value:
    title: Putting a value in a reference parameter's cell
    feedback: You gave the value of the argument. {label} is passed {by_reference}, so its cell holds the address, {right}.
    hint: What does the cell of a parameter passed {by_reference} hold?
  deepest-is-peak:
    title: Taking the most frames for the most cells
    peak-stack: You took the longest path, of {longest} {frames}. But the {frames} differ in size, and a path of {height} takes more cells.
    feedback: You took the longest path. Its {longest} {frames} take {its_cells} cells, but a path of {height} takes {peak}.
    hint: The {frames} differ in size.
  links-kept:
    title: Giving links to a fixed frame
    feedback: You gave each {frame} the header of {a_frame} on a stack. A fixed {frame} needs only the {return_address}.
    hint: Does {a_frame} at a fixed address need links?
  fresh-frame-for-each-call:
    title: Giving each call a new frame under static allocation
    feedback: >-
      That is the output with a stack. Here {recursive} has only one {frame}, so an inner call overwrites the parameters and
      variables of the outer one.
    hint: What is left in the routine's cells when an inner call returns?
  link-to-caller:
    title: Pointing a static link at the caller
    feedback: "{label} is {a_static_link}, and you pointed it at the caller. It holds the base of the routine that encloses {routine}, {right}."
    hint: In which routine is the callee declared?
  links-swapped:
    title: Swapping the two links
    feedback: You swapped the two links. The {dynamic_link} points at the caller, and the {static_link} at the enclosing routine.
    hint: Check the order of the cells in the header.
  link-holds-own-base:
    title: Saving the new base as the dynamic link
    feedback: You gave each {dynamic_link} the base of its own {frame}. It saves the caller's base, so {label} holds {right}.
    hint: What must a return put back in `current`?
  parameters-reversed:
    title: Storing the parameters in the wrong order
    feedback: The parameters of {routine} lie in the opposite order to yours, so {label} holds {right}.
    hint: Which parameter has the lowest address?
