title: Calls on x86-64
about: Arguments, frames, saved registers and spills on x86-64
kinds:
  arguments:
    title: Arguments on x86-64
    easy: Integers and floats, all in registers
    medium: Some arguments on the stack, and what moves when a type changes
    hard: Adds a slot as seen on entry, and the caller's alignment
    short: Eight to eleven arguments, and what moves when a type changes
  frame:
    title: An x86-64 frame
    easy: Four locals, and the room that they need
    medium: Pushed registers, and the same function as a leaf with a red zone
    hard: The callee has stack arguments too
    short: Four locals below pushed registers, and the room that they need
  saving:
    title: Saving registers on x86-64
    easy: The values that are needed after the call are named
    medium: They are read off the code, which may load a register again
    hard: A register is first used after the call, and a value is only copied
    short: A few values around one call
  spill:
    title: Register spills
    easy: Two or three spills
    medium: A slot is used again
    hard: Adds the fewest registers in the best order of evaluation
    short: The slots of a few spills, and the registers that would avoid them
  steps:
    title: Entry and exit code on x86-64
    easy: A call, a prologue and an epilogue
    medium: Callee-saved registers are pushed, and a line of the epilogue goes missing
    hard: The caller pushes arguments
    short: The way in, and the return with a line missing
  read:
    title: Reading parameters back from assembly
    easy: Six parameters in registers, and their widths
    medium: Some are on the stack, above a frame, and the others move to saved registers
    hard: Two unused doubles stand among the parameters
    short: Four parameters, two of them on the stack
rules:
  arguments: >-
    Integers and pointers take `rdi`, `rsi`, `rdx`, `rcx`, `r8` and `r9` in turn, and floating-point values take `xmm0` to
    `xmm7` in turn. Arguments that get no register are pushed, the last one first.
  push: The stack grows downward, by 8 bytes for each push. `call` pushes the {return_address}, and `ret` pops it.
  leave: "`leave` copies `rbp` to `rsp`, and then pops `rbp`."
  aligned: "`rsp` must be a multiple of 16 just before every `call`."
  red-zone: The 128 bytes below `rsp` are the red zone. A function may keep data there, but only until its next call.
  sizes: >-
    A `char` takes 1 byte, a `short` 2, an `int` or `float` 4, and a `long`, `double` or pointer 8. Each is aligned to its
    size. Assume that an array is aligned like its elements.
  intel: The destination of an instruction is written first.
  preserved: A function must return with `rbx`, `rbp`, `rsp` and `r12` to `r15` as it found them. It may change any other register.
  locals: Locals lie below the pushed registers, the first declared highest, each as high as its alignment allows.
  evaluation: >-
    The compiler evaluates an operator's left operand, then its right one. It loads every variable into a register. A
    result replaces the left operand, and frees the right one's register.
  spilling: >-
    When a load finds no register free, the oldest value still in a register is spilled to the highest free 8-byte slot
    below the locals. That value is loaded back just before its operator is applied, which frees the slot.
  integer-arguments: >-
    The first six arguments go in `rdi`, `rsi`, `rdx`, `rcx`, `r8` and `r9`. Any others are pushed, the last one first.
  widths: >-
    `movsx` and `movsxd` sign-extend. An argument of under 8 bytes occupies the low bytes of its register or stack slot, and
    the remaining bytes are undefined.
rule-titles:
  arguments: Arguments on x86-64
  push: The x86-64 stack
  leave: "`leave`"
  aligned: Alignment on x86-64
  red-zone: The red zone
  sizes: Sizes on x86-64
  intel: Operands
  preserved: Registers on x86-64
  locals: Locals on x86-64
  evaluation: Evaluation
  spilling: Spilling
  integer-arguments: Integer arguments on x86-64
  widths: Widths on x86-64
column:
  parameter: Parameter
  count: Counts as
  location: Location
  variable: Local
  below: Offset before aligning
  alignment: Alignment
  register: Register
  instruction: Instruction
  effect: Effect
  operation: Operation
  left: Left
  right: Right
  needs: Needs
  line: Line
  move: Change in `rsp`
figure:
  caption: The stack, with high addresses at the top. The number at the right of a slot is its size in bytes.
  padding: padding
  saved: saved {register}
  argument: argument {register}
  outgoing: outgoing arguments
  locals: locals
  slot: spill slot {n}
counts:
  integer: integer {n}
  float: floating-point {n}
above-rbp: >-
  `rbp` points at the saved `rbp`. The {return_address} was pushed just before it, and is at `rbp+8`. So the stack
  arguments start at `rbp+16`.

arguments:
  intro: On x86-64 (System V), this function has just been called, and has run `push rbp` and `mov rbp, rsp`.
frame:
  intro: >-
    On x86-64 (System V), `{function}` calls `{callee}`. Its prologue is `{prologue}`.
    Its parameters are not copied into its frame, and `rsp` does not move again before the call.
  outgoing: The stack arguments of `{callee}` lie at the bottom of the N bytes.
saving:
  intro: >-
    This is the body of `f` on x86-64 (System V), with all saving and restoring left out. `f` has no frame pointer, and
    the names in brackets are globals. `g` takes its argument in `rdi` and returns its result in `rax`.
  live: The values that `f` sets before the call and needs after it are in {live}.
spill:
  intro: >-
    A simple x86-64 compiler has only {k:word} registers, {registers}, for this expression over 8-byte globals. The
    function's locals reach from `rbp` down to `{lowest}`.
steps:
  intro: >-
    These x86-64 instructions run in this order. Before line 1, `rsp` is `{top}`. The body of `f` runs between lines
    {last} and {next}, and leaves `rsp`, `rbp` and the pushed values unchanged.
  old: The caller's `rbp` is `{old}`.
  callers: the caller's
  line: line {n}

parts:
  locations:
    title: Where each argument goes
    prompt: Where is each argument? Name its register, or write its stack slot as `rbp+N`.
    solution: >-
      The two classes have separate registers, so each is counted alone, and a pointer counts as an integer whatever it
      points at. An argument goes on the stack only when its own class has run out.
    brief: The register or stack slot of each argument, in order.
  at-entry:
    title: A stack argument on entry
    prompt: Where was `{name}` on entry, before `push rbp` ran? Write it as `rsp+N`.
    solution: >-
      On entry, `rsp` points at the {return_address}, and the stack arguments start 8 bytes above it. `{name}` has
      offset {above} among them, so it is at `{location}`.
    brief: One location, written as rsp+N.
  stack-bytes:
    title: Room for the stack arguments
    prompt: >-
      The caller's `rsp` is a multiple of 16 before it makes room for the stack arguments, and must be one again at the
      `call`. What is the least number of bytes by which it lowers `rsp`?
    solution: The stack arguments take {area} bytes. The least multiple of 16 that holds them is {total}.
    brief: A number of bytes.
  retyped:
    title: What moves when a type changes
    prompt: >-
      Suppose that `{old}` were declared `{new}`. Where would these arguments be? Name a register, or write a stack slot
      as `rbp+N`.
    solution: >-
      The parameter leaves one class and joins the other. So each later one of its old class moves up a place, and each
      of its new class moves down one.
    brief: The new register or stack slot of each named argument, in order.
  above:
    title: What lies above rbp
    prompt: After the prologue, where are the {return_address} and the parameter `{name}`? Write each as `rbp+N`.
    solution: "{start} `{name}` is argument {n}, and the first six are in registers, so it is at `{location}`."
    brief: Two locations, each written as rbp+N.
  locals:
    title: Addresses of locals
    prompt: What is the lowest address of each local? Write it as an offset from `rbp`, such as `rbp-500`.
    solution: >-
      The pushes end at `{top}`. A variable's address is that of its lowest byte, so subtract its size, and then round
      down to its alignment.
    brief: The location of each local, in order, as an offset from rbp.
  lowered:
    title: How far rsp is lowered
    prompt: What is the least N that `sub rsp, N` may have?
    prompt.pushes: N is as small as possible. How many bytes below `rbp` is `rsp` after the prologue, and what is N?
    distance: bytes below `rbp`
    locals: The locals reach {bytes} bytes below `rbp`. The call would overwrite any that lay below `rsp`.
    outgoing: The stack arguments of `{callee}` take {bytes} more, which makes {needed}.
    aligned: >-
      `rbp` is 16 below the caller's aligned `rsp`, so it is a multiple of 16. `rsp` must be one too at the call, which
      puts it {total} bytes below `rbp`.
    pushed: The pushes after `mov rbp, rsp` account for {pushed} bytes, so N = {total} - {pushed} = {n}.
    whole: So N = {n}.
    brief: The least N.
    brief.pushes: The bytes from rbp down to rsp, then N.
  leaf:
    title: A leaf function and the red zone
    prompt: >-
      Suppose that `{function}` made no call, kept its pushes and locals, and used the red zone as far as it could. What
      would the least N be? N must be a multiple of 8, and may be 0.
    solution:
      within: >-
        With no call to overwrite it, the red zone may hold locals. They reach {below} bytes below the last push, which
        fits in its 128 bytes, so N = 0.
      beyond: >-
        With no call to overwrite it, the red zone may hold locals. They reach {below} bytes below the last push. It
        takes 128 of those and leaves {beyond}, which rounds up to N = {n}.
    brief: The least N if the function makes no call.
  as-callee:
    title: Registers to save as a callee
    prompt: Apart from `rsp`, which registers must `f` save on entry and restore on exit, for the sake of its own caller?
    solution: >-
      The caller of `f` may have a value in any callee-saved register. So `f` saves each one that it changes, whether or
      not it needs it across its own call.
    changed: First changed on line
    brief: The registers that the prologue saves, in any order.
  as-caller:
    title: Registers to save as a caller
    prompt: >-
      Which registers must `f` save just before `call g` and restore just after it, without reloading any global? Give
      the smallest such set.
    solution: >-
      `g` keeps the callee-saved registers, and may change all the others. One of the others needs saving only if its
      old value is read after the call.
    fate: Its old value after the call
    read: "read on line {line}: **save it**"
    overwritten: overwritten on line {line}, unread
    unused: never read
    brief: The registers that are saved around the call, in any order.
  forcing-loads:
    title: The loads that force a spill
    prompt: Which loads cause a spill? Name the variables that they load.
    solution: >-
      Each left operand waits until its right one is ready, so waiting values pile up inside parentheses on the right. A
      load forces a spill when all {k:word} registers hold one.
    load: Loading
    spilled: Spills
    brief: The variables, in any order.
  spills:
    title: The slot of each spill
    prompt: To which slot does each spill write? Give one `rbp-N` for each spill, in order of time.
    solution: The slots start 8 bytes below `{lowest}`. Once its value has been loaded back, a slot is free for the next spill.
    load: load `{value}`
    spill: "**spill** `{value}`"
    reload: reload `{value}`
    compute: "`{value}`"
    brief: The slot of each spill, in order of time, written as rbp-N.
  slot-count:
    title: The number of spill slots
    prompt: How many spill slots must the frame have?
    solution: >-
      The frame needs only as many as are in use at once. The {spills:word} spills use {slots:word}
      {slots|slot|different slots}.
    brief: The number of different slots.
  no-spill:
    title: Registers needed for no spill
    prompt: What is the least number of registers with which this compiler would spill nothing?
    solution: >-
      A variable needs one register. The left operand waits in one while the right one is evaluated, so an operation needs
      the larger of left and right + 1. The whole expression needs {n}.
    brief: The least number of registers, with left-to-right evaluation.
  best-order:
    title: Registers needed in the best order
    prompt: >-
      Suppose that the compiler may choose, for each operator, which operand to evaluate first. It does not regroup the
      expression, and still loads every variable. What is then the least number of registers with which nothing is spilled?
    solution: >-
      The operand that goes second has one register fewer to work in, so the needier one should go first. An operation
      then needs the larger of the two numbers, or one more if they are equal. The whole expression needs {n}.
    brief: The least number of registers, with the best order of evaluation.
  entry-rsp:
    title: rsp through the entry code
    prompt: What does `rsp` hold after line {one}, and after line {two}?
    solution: >-
      The stack grows downward, so all that takes room on it lowers `rsp`, the {return_address} too. From `{top}`, these
      changes lead to `{first}` after line {one}, and to `{second}` after line {two}.
    brief: rsp after each of the two lines, in hexadecimal.
  entry-rbp:
    title: rbp through the entry code
    prompt: What does `rbp` hold while the body of `f` runs?
    solution: >-
      `mov rbp, rsp` runs just after `push rbp`, so `rbp` points at the saved `rbp`, 8 bytes below the {return_address}:
      `{new}`. What follows moves only `rsp`.
    brief: rbp in the body, in hexadecimal.
  exit-rsp:
    title: rsp through the exit code
    prompt: What does `rsp` hold after line {one}, and after line {two}?
    solution: >-
      The way out undoes the way in, last step first. `rsp` is `{first}` after line {one}. After line {two} it is
      `{second}`, as it was just before the `call`.
    brief: rsp after each of the two lines, in hexadecimal.
  exit-rbp:
    title: rbp through the exit code
    prompt: What does `rbp` hold after line {one}, and after line {two}?
    solution: "`rbp` stays `{new}` until the saved value is popped into it. So the caller gets its own `{old}` back."
    brief: rbp after each of the two lines, in hexadecimal.
  skipped-line:
    title: The return with a line missing
    prompt: Suppose that line {line} were left out. From which address would `ret` fetch the address to jump to?
    solution:
      astray: >-
        `ret` pops whatever `rsp` points at, and nothing makes up for line {line}. So it reads `{fetched}`, which is
        {short} bytes below the {return_address}.
      repaired: >-
        `leave` sets `rsp` from `rbp`, which is still right. So `ret` finds the {return_address} at `{fetched}` after
        all, though not every saved register gets its value back.
    brief: One address, in hexadecimal.
  return-distance:
    title: The return address above a frame
    prompt: Just before `call g`, how many bytes above `rsp` is the {return_address} of `f`?
    solution: On entry `rsp` points at it. Then {pushes:word} pushes take {pushed} bytes, and `sub rsp` takes {lowered} more.
    brief: A number of bytes.
  positions:
    title: The position of each parameter
    prompt: Give the position of each of these in the parameter list, counting from 1.
    brief: The position of each parameter, counting from 1.
    follow: Find each statement by its operator, and follow its two operands back to where they arrived.
    stack: The {return_address} is at `rsp+{depth}`, so the first stack argument is at `{first}`. Each takes 8 bytes.
    doubles: The doubles take no integer register, but do count in the list.
    name: Parameter
    arrives: Arrives in
    place: Which is
    position: Position
    register: register {n}
    slot: stack slot {n}
    unused: unused argument
    buffer: buf, and any padding
    stack-title: The stack in the body of f
    caption: High addresses are at the top.
  types:
    title: The type of each parameter
    prompt: What is the type of each of these? Write `char`, `short`, `int` or `long`.
    solution: A number's type shows where it is first read, before it is widened. A target's type shows in the width of the store.
    brief: For each in the order of the paper, char, short, int or long.
    name: Of
    operand: Shown by
    type: Type

read:
  column: {type: Type, bytes: Bytes, memory: In memory, registers: Low bytes of a register}
  intro: "The parameter list of a function `f` is not shown. Every parameter is a signed integer or a pointer to one, and some may be unused. This is the body:"
  doubles: >-
    The parameter list of a function `f` is not shown. Counting from 1, parameters {doubles} are of type `double`, and all
    the rest are signed integers or pointers to them. Some are unused. This is the body:
  code: "It compiles to this x86-64 (System V) code:"

mistakes:
  one-count:
    title: Counting integer and floating arguments together
    feedback: >-
      You counted integers and floating-point values together. Each group has its own registers and its own count, so
      {label} is in `{right}`, not `{wrong}`.
    positions: You have {label} as parameter {wrong}, not {right}. A `double` before it takes no integer register, but still counts in the list.
    hint: Does a floating-point argument use up an integer register?
  return-address-at-rbp:
    title: Taking rbp to point at the return address
    feedback: >-
      You have `{wrong}` where `{right}` belongs, as if `rbp` pointed at the {return_address}. It points at the saved
      `rbp`, so all that lies above is 8 bytes higher.
    hint: What was pushed last before `mov rbp, rsp`?
  narrow-slots:
    title: Giving a stack argument less than 8 bytes
    feedback: You gave each stack argument only its own size. Each takes 8 bytes, so {label} is at `{right}`, not `{wrong}`.
    hint: How wide is a stack slot?
  red-zone-across-call:
    title: Using the red zone in a function that makes a call
    feedback: >-
      With `rsp` only {wrong} bytes below `rbp`, some of the {needed} bytes in use lie in the red zone, where the call of
      `{callee}` would overwrite them.
    hint: Where does a `call` put its {return_address}?
  unaligned-call:
    title: Not aligning the stack for a call
    feedback: "{wrong} bytes below `rbp` is room enough, but `rsp` is then not a multiple of 16. It must be `rbp-{total}`."
    hint: What must hold for `rsp` at a call?
  pushes-forgotten:
    title: Forgetting the pushed registers
    feedback: >-
      You put the locals directly below `rbp`, where the pushed registers take {pushed} bytes. That gives `{wrong}` in
      place of `{right}`.
    hint: What lies between the saved `rbp` and the first local?
  savers-swapped:
    title: Confusing caller-saved and callee-saved
    feedback: You swapped the two classes. The callee saves `rbx`, `rbp` and `r12` to `r15`, and the caller the others, which gives `{right}`.
    hint: Which registers may a function change without restoring them?
  only-rbx-and-rbp:
    title: Taking r12 to r15 for caller-saved
    feedback: You took `{label}` to be caller-saved. `r12` to `r15` are callee-saved, just as `rbx` and `rbp` are.
    hint: Are `rbx` and `rbp` the only callee-saved registers?
  dead-values-saved:
    title: Saving values that are not needed again
    feedback: "`g` may change `{label}`, but `f` never reads that value after the call, so it need not be saved."
    hint: Which of the old values are read after the call?
  only-live-preserved:
    title: Preserving a callee-saved register only if it is live
    feedback: >-
      `f` keeps nothing in `{label}` across the call, but it does change it. Its own caller may have a value there, so
      `f` must save it.
    hint: For whose sake is a callee-saved register saved?
  spill-over-locals:
    title: Spilling on top of the locals
    feedback: Your first slot is `{wrong}`, which belongs to the locals. They reach down to `{lowest}`, so it is `{right}`.
    hint: What already lies just below `rbp`?
  slots-not-reused:
    title: Never reusing a spill slot
    feedback: You gave each spill a new slot. A slot is free again once its value has been loaded back.
    hint: What becomes of a slot when its value is loaded back?
  call-pushes-nothing:
    title: Forgetting that call and ret move the return address
    feedback: >-
      You have `{wrong}`, not `{right}`. You left out the {return_address}: `call` pushes its 8 bytes, and
      `ret` pops them.
    hint: Where does `call` keep the {return_address}?
  four-byte-push:
    title: Pushing 4 bytes instead of 8
    feedback: You have `{wrong}`, not `{right}`. On x86-64, a push or a pop moves `rsp` by 8 bytes, not by 4.
    hint: How wide is a register on x86-64?
  leave-does-not-pop:
    title: Forgetting that leave pops rbp
    feedback: You have `{wrong}`, not `{right}`. `leave` copies `rbp` to `rsp`, and then also pops the saved `rbp`.
    hint: Which two instructions does `leave` stand for?
  return-address-skipped:
    title: Forgetting the return address under the stack arguments
    feedback: You have {label} as parameter {wrong}, not {right}. The {return_address} takes the 8 bytes at `rsp+{depth}`, so the stack arguments start at `{first}`.
    hint: What lies between the pushed registers and the stack arguments?
  saved-registers-skipped:
    title: Counting only the sub as the frame
    feedback: You get {wrong} instead of {right} by counting only `sub rsp`. The pushes lower `rsp` by another {pushed} bytes.
    hint: Which instructions lower `rsp`?
  width-after-extension:
    title: Reading a width after the number is widened
    feedback: "{label} is widened to `{wrong}` for the operation, but it is first read as `{right}`."
    hint: Look at the instruction that first reads the number.
  width-of-pointer:
    title: Taking a pointer's width for its target's
    feedback: Every pointer fills a whole register, whatever it points at. The width of the store shows that {label} is `{right}`.
    hint: How many bytes does the store change?
