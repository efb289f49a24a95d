title: x86-64 调用约定
about: x86-64 上的参数传递、栈帧、寄存器保存与溢出
kinds:
  arguments:
    title: x86-64 的参数传递
    easy: 整数和浮点实参，全部用寄存器传递
    medium: 部分实参在栈上，并问改变一个类型后的位置
    hard: 增加刚进入函数时的位置和调用者的栈对齐
    short: 八至十一个实参，并问改变一个类型后的位置
  frame:
    title: x86-64 的栈帧
    easy: 四个局部变量及其所需空间
    medium: 有压栈的寄存器，并问该函数作为叶函数时如何利用红区
    hard: 被调函数也有栈上实参
    short: 压栈的寄存器之下的四个局部变量及其所需空间
  saving:
    title: x86-64 的寄存器保存
    easy: 题中给出调用后仍要使用的值
    medium: 须从代码中判断，寄存器可能被重新装入
    hard: 有的寄存器调用后才首次使用，有的值只被复制
    short: 一次调用前后的几个值
  spill:
    title: 寄存器溢出
    easy: 两三次溢出
    medium: 溢出单元被重用
    hard: 增加最优求值次序下最少的寄存器数
    short: 几次溢出所用的单元，以及不溢出所需的寄存器数
  steps:
    title: x86-64 的入口与出口代码
    easy: 一次调用及其入口、出口代码
    medium: 压入被调用者保存的寄存器，并问出口代码漏掉一行的后果
    hard: 调用者压入实参
    short: 进入过程，以及漏掉一行时的返回
  read:
    title: 由汇编代码还原参数
    easy: 六个用寄存器传递的参数及其宽度
    medium: 部分参数在栈上，其余转存到被调用者保存的寄存器
    hard: 参数中夹有两个未使用的 double
    short: 四个参数，其中两个在栈上
rules:
  arguments: >-
    整数和指针实参依次使用 `rdi`、`rsi`、`rdx`、`rcx`、`r8`、`r9`，浮点实参依次使用 `xmm0` 至 `xmm7`。
    分不到寄存器的实参从右到左压栈。
  push: 栈向低地址方向增长，每次压栈占 8 字节。`call` 压入{return_address}，`ret` 将其弹出。
  leave: "`leave` 先把 `rbp` 复制到 `rsp`，再从栈中弹出 `rbp`。"
  aligned: 每次执行 `call` 之前，`rsp` 必须是 16 的倍数。
  red-zone: "`rsp` 以下的 128 字节是红区。函数可以在其中存放数据，但调用其他函数时可能被覆盖。"
  sizes: "`char` 占 1 字节，`short` 占 2 字节，`int`、`float` 占 4 字节，`long`、`double` 和指针占 8 字节，均按自身大小对齐。假定数组按其元素对齐。"
  intel: 指令的目的操作数写在前面。
  preserved: 函数返回时，`rbx`、`rbp`、`rsp` 和 `r12` 至 `r15` 必须保持进入时的值，其他寄存器可以任意改变。
  locals: 局部变量位于压栈的寄存器之下，按声明顺序向低地址排放，各取尽可能高的地址。
  evaluation: 编译器先求左操作数，再求右操作数。每个变量都要装入寄存器，运算结果取代左操作数，右操作数的寄存器随即空闲。
  spilling: >-
    装入时若无空闲寄存器，就把寄存器中最早得到的值溢出到局部变量之下地址最高的空闲 8 字节单元。
    该值到即将参加运算时才重新装入，其单元随即空闲。
  integer-arguments: 前六个实参依次使用 `rdi`、`rsi`、`rdx`、`rcx`、`r8`、`r9`，其余实参从右到左压栈。
  widths: >-
    `movsx` 和 `movsxd` 是符号扩展传送指令。不足 8 字节的实参只占寄存器或栈单元的低位字节，其余字节的内容不确定。
rule-titles:
  arguments: x86-64 的实参
  push: x86-64 的栈
  leave: "`leave`"
  aligned: x86-64 的栈对齐
  red-zone: 红区
  sizes: x86-64 的数据大小
  intel: 操作数
  preserved: x86-64 的寄存器
  locals: x86-64 的局部变量
  evaluation: 求值
  spilling: 寄存器溢出
  integer-arguments: x86-64 的整数实参
  widths: x86-64 的操作数宽度
column:
  parameter: 形参
  count: 计数
  location: 位置
  variable: 局部变量
  below: 对齐前的偏移量
  alignment: 对齐
  register: 寄存器
  instruction: 指令
  effect: 作用
  operation: 运算
  left: 左
  right: 右
  needs: 所需个数
  line: 行
  move: "`rsp` 的变化"
figure:
  caption: 栈的内容，高地址在上。各单元右侧的数字是其字节数。
  padding: 填充
  saved: 保存的 {register}
  argument: 实参 {register}
  outgoing: 传出的实参
  locals: 局部变量
  slot: 溢出单元 {n}
counts:
  integer: 第 {n} 个整数
  float: 第 {n} 个浮点数
above-rbp: "`rbp` 指向保存的 `rbp`。{return_address}紧挨在它之前压栈，位于 `rbp+8`，所以栈上实参从 `rbp+16` 开始。"

arguments:
  intro: 在 x86-64（System V）上，下面的函数刚被调用，已执行完 `push rbp` 和 `mov rbp, rsp`。
frame:
  intro: >-
    在 x86-64（System V）上，`{function}` 调用 `{callee}`，其入口代码（序言）为 `{prologue}`。
    形参不复制到栈帧中，调用之前 `rsp` 不再变动。
  outgoing: "`{callee}` 的栈上实参位于这 N 字节的最低处。"
saving:
  intro: >-
    下面是 x86-64（System V）上 `f` 的函数体，略去了所有保存和恢复寄存器的指令。`f` 不使用帧指针，
    方括号中是全局变量。`g` 通过 `rdi` 接收参数，通过 `rax` 返回结果。
  live: "`f` 在调用前设置、调用后仍要使用的值在 {live} 中。"
spill:
  intro: >-
    某个简单的 x86-64 编译器只用寄存器 {registers} 计算下面的表达式，式中各变量都是 8 字节的全局变量。
    函数的局部变量占满 `rbp` 以下直到 `{lowest}` 的空间。
steps:
  intro: >-
    下列 x86-64 指令按所列顺序执行。执行第 1 行之前，`rsp` 为 `{top}`。
    `f` 的函数体在第 {last} 行与第 {next} 行之间执行，不改变 `rsp`、`rbp` 和已压栈的内容。
  old: 调用者的 `rbp` 为 `{old}`。
  callers: 调用者的值
  line: 第 {n} 行

parts:
  locations:
    title: 各实参的位置
    prompt: 各实参在哪里？写出寄存器名；若在栈上，则写成 `rbp+N`。
    solution: 两类实参各有自己的寄存器，所以分别计数；指针不论指向什么，都算作整数。只有本类的寄存器用完时，实参才放到栈上。
    brief: 依次写出各实参所在的寄存器或栈单元。
  at-entry:
    title: 刚进入函数时栈上实参的位置
    prompt: 刚进入函数、尚未执行 `push rbp` 时，`{name}` 在哪里？写成 `rsp+N`。
    solution: 进入时 `rsp` 指向{return_address}，栈上实参从其上方 8 字节处开始。`{name}` 在其中的偏移量为 {above}，所以位于 `{location}`。
    brief: 一个位置，写成 rsp+N。
  stack-bytes:
    title: 栈上实参所需的空间
    prompt: 调用者为栈上实参分配空间之前，`rsp` 是 16 的倍数，执行 `call` 时也必须如此。它至少要把 `rsp` 减小多少字节？
    solution: 栈上实参共占 {area} 字节，向上取到 16 的倍数，得 {total}。
    brief: 字节数。
  retyped:
    title: 改变一个类型后实参的位置
    prompt: 若把 `{old}` 改为 `{new}`，下列实参各在哪里？写出寄存器名；若在栈上，则写成 `rbp+N`。
    solution: 该形参从一类转到了另一类。因此在它之后，原来那一类的实参各前移一位，新的一类各后移一位。
    brief: 依次写出所问实参新的寄存器或栈单元。
  above:
    title: 返回地址与栈上形参的位置
    prompt: 入口代码执行完后，{return_address}和形参 `{name}` 各在哪里？均写成 `rbp+N`。
    solution: "{start}`{name}` 是第 {n} 个参数，前六个在寄存器中，所以它位于 `{location}`。"
    brief: 两个位置，均写成 rbp+N。
  locals:
    title: 局部变量的地址
    prompt: 各局部变量的起始（最低）地址是多少？用相对于 `rbp` 的偏移量表示，如 `rbp-500`。
    solution: 压栈的内容到 `{top}` 为止。变量的地址是其最低字节的地址，所以先减去其大小，再按对齐要求向下取整。
    brief: 依次写出各局部变量的位置，用相对于 rbp 的偏移量表示。
  lowered:
    title: rsp 的减小量
    prompt: "`sub rsp, N` 中的 N 最小是多少？"
    prompt.pushes: N 取允许的最小值。入口代码执行完后，`rsp` 比 `rbp` 低多少字节？N 是多少？
    distance: 比 `rbp` 低的字节数
    locals: 局部变量延伸到 `rbp` 以下 {bytes} 字节。位于 `rsp` 以下的部分会在调用时被覆盖。
    outgoing: "`{callee}` 的栈上实参另占 {bytes} 字节，合计 {needed} 字节。"
    aligned: "`rbp` 比调用者已对齐的 `rsp` 低 16，所以是 16 的倍数。调用时 `rsp` 也必须是 16 的倍数，因此它比 `rbp` 低 {total} 字节。"
    pushed: "`mov rbp, rsp` 之后的压栈已占 {pushed} 字节，故 N = {total} - {pushed} = {n}。"
    whole: 故 N = {n}。
    brief: N 的最小值。
    brief.pushes: 先写 rsp 比 rbp 低的字节数，再写 N。
  leaf:
    title: 叶函数与红区
    prompt: 假设 `{function}` 不调用任何函数，压栈的寄存器和局部变量不变。若尽量利用红区，N 最小是多少？N 须为 8 的倍数，可以为 0。
    solution:
      within: 没有调用，红区就不会被覆盖，可以存放局部变量。它们延伸到最后一次压栈处以下 {below} 字节，128 字节的红区放得下，故 N = 0。
      beyond: >-
        没有调用，红区就不会被覆盖，可以存放局部变量。它们延伸到最后一次压栈处以下 {below} 字节。
        红区容纳 128 字节，还剩 {beyond} 字节，向上取到 8 的倍数，得 N = {n}。
    brief: 不调用函数时 N 的最小值。
  as-callee:
    title: 作为被调用者须保存的寄存器
    prompt: 为了不影响自己的调用者，除 `rsp` 外，`f` 必须在入口处保存、在返回前恢复哪些寄存器？
    solution: 任何被调用者保存的寄存器中，都可能存有 `f` 的调用者的值。所以凡是被 `f` 改写的都要保存，不论 `f` 在调用 `g` 之后是否还用到它。
    changed: 首次改写所在行
    brief: 在入口处保存的寄存器，顺序不限。
  as-caller:
    title: 作为调用者须保存的寄存器
    prompt: "`f` 必须在 `call g` 之前保存、在其后恢复哪些寄存器？不允许重新读取全局变量，只写必须保存的。"
    solution: "`g` 会保持被调用者保存的寄存器，其余的都可能改变。其余寄存器中，只有调用后还要读取原值的才需要保存。"
    fate: 调用之后的原值
    read: 第 {line} 行读取，**须保存**
    overwritten: 未经读取，在第 {line} 行被覆盖
    unused: 不再读取
    brief: 在调用前保存的寄存器，顺序不限。
  forcing-loads:
    title: 引起溢出的装入
    prompt: 装入哪些变量时会引起溢出？
    solution: 左操作数要等到右操作数求出才能参加运算，所以右侧的括号越深，等待的值越多。{k} 个寄存器都被占用时，再装入就会引起溢出。
    load: 装入
    spilled: 溢出的值
    brief: 各变量名，顺序不限。
  spills:
    title: 各次溢出写入的单元
    prompt: 各次溢出分别写入哪个单元？按时间顺序，每次溢出写一个 `rbp-N`。
    solution: 溢出单元从 `{lowest}` 以下 8 字节处开始。值重新装入后，它的单元即可供下一次溢出使用。
    load: 装入 `{value}`
    spill: "**溢出** `{value}`"
    reload: 重新装入 `{value}`
    compute: "`{value}`"
    brief: 按时间顺序写出每次溢出所用的单元，写成 rbp-N。
  slot-count:
    title: 溢出单元的个数
    prompt: 栈帧中需要多少个溢出单元？
    solution: 同时占用多少个单元，栈帧中就需要多少个。{spills} 次溢出共用到 {slots} 个单元。
    brief: 溢出单元的个数。
  no-spill:
    title: 不溢出所需的寄存器数
    prompt: 该编译器至少要有多少个寄存器才不发生溢出？
    solution: 变量需要一个寄存器。求右操作数时，左操作数占着一个寄存器，所以一次运算所需的个数是“左”与“右 + 1”中的较大者。整个表达式需要 {n} 个。
    brief: 从左到右求值时最少的寄存器个数。
  best-order:
    title: 最优求值次序所需的寄存器数
    prompt: 假设编译器可以为每个运算符选择先求哪个操作数，但不改变结合方式，每个变量仍须装入寄存器。这时至少要有多少个寄存器才不发生溢出？
    solution: >-
      后求的操作数少一个寄存器可用，所以应先求需要较多的那个。这样，一次运算所需的个数是两者中的较大者；
      两者相等时再加 1。整个表达式需要 {n} 个。
    brief: 按最优次序求值时最少的寄存器个数。
  entry-rsp:
    title: 入口代码中 rsp 的变化
    prompt: 第 {one} 行和第 {two} 行执行后，`rsp` 的值各是多少？
    solution: >-
      栈向低地址增长，凡在栈上占用空间的都使 `rsp` 减小，{return_address}也不例外。从 `{top}` 起按下表变化，
      第 {one} 行执行后为 `{first}`，第 {two} 行执行后为 `{second}`。
    brief: 这两行执行后的 rsp，用十六进制。
  entry-rbp:
    title: 入口代码中 rbp 的变化
    prompt: 执行 `f` 的函数体时，`rbp` 的值是多少？
    solution: "`mov rbp, rsp` 紧接在 `push rbp` 之后，所以 `rbp` 指向保存的 `rbp`，即{return_address}以下 8 字节处的 `{new}`。此后只有 `rsp` 变动。"
    brief: 函数体中的 rbp，用十六进制。
  exit-rsp:
    title: 出口代码中 rsp 的变化
    prompt: 第 {one} 行和第 {two} 行执行后，`rsp` 的值各是多少？
    solution: 返回过程是进入过程的逆过程。第 {one} 行执行后 `rsp` 为 `{first}`；第 {two} 行执行后为 `{second}`，与执行 `call` 之前相同。
    brief: 这两行执行后的 rsp，用十六进制。
  exit-rbp:
    title: 出口代码中 rbp 的变化
    prompt: 第 {one} 行和第 {two} 行执行后，`rbp` 的值各是多少？
    solution: "`rbp` 保持为 `{new}`，直到保存的值被弹回其中。于是调用者得回自己的 `{old}`。"
    brief: 这两行执行后的 rbp，用十六进制。
  skipped-line:
    title: 漏掉一行时的返回
    prompt: 若漏掉第 {line} 行，`ret` 将从哪个地址取出跳转的目标？
    solution:
      astray: "`ret` 只管弹出 `rsp` 所指的内容，而没有指令弥补第 {line} 行。所以它读的是 `{fetched}`，比{return_address}所在处低 {short} 字节。"
      repaired: "`leave` 用 `rbp` 重置 `rsp`，而 `rbp` 仍然正确。所以 `ret` 仍在 `{fetched}` 取到{return_address}，只是保存的寄存器没有全部恢复原值。"
    brief: 一个地址，用十六进制。
  return-distance:
    title: 返回地址到栈顶的距离
    prompt: 即将执行 `call g` 时，`f` 的{return_address}所在单元相对于 `rsp` 的偏移量是多少字节？
    solution: 刚进入函数时 `rsp` 指向{return_address}。随后 {pushes} 次压栈占 {pushed} 字节，`sub rsp` 又分配 {lowered} 字节。
    brief: 写出字节数。
  positions:
    title: 各形参的位置
    prompt: 下列形参各排在形参表的第几位（从 1 数起）？
    brief: 依次写出各形参是第几个（从 1 数起）。
    follow: 先根据运算符找到各语句对应的指令，再追溯两个操作数最初从何处传入。
    stack: "{return_address}在 `rsp+{depth}`，所以第一个栈上实参在 `{first}`，每个占 8 字节。"
    doubles: "`double` 形参不占整数寄存器，但在形参表中要计数。"
    name: 形参
    arrives: 传入位置
    place: 即
    position: 序号
    register: 第 {n} 个寄存器
    slot: 第 {n} 个栈单元
    unused: 未使用的实参
    buffer: buf 及填充
    stack-title: 执行 f 的函数体时的栈
    caption: 高地址在上。
  types:
    title: 各形参的类型
    prompt: 下列表达式各是什么类型？填 `char`、`short`、`int` 或 `long`。
    solution: 整数形参的类型要看它第一次被读取、尚未扩展时的宽度；指针所指的类型要看写入内存的宽度。
    brief: 按试卷上的顺序，对每一项写出 char、short、int 或 long。
    name: 表达式
    operand: 依据
    type: 类型

read:
  column: {type: 类型, bytes: 字节数, memory: 内存操作数, registers: 寄存器的低位部分（举例）}
  intro: 函数 `f` 的形参表未知，只知每个形参都是有符号整数或指向有符号整数的指针，其中可能有未用到的形参。函数体如下：
  doubles: 函数 `f` 的形参表未知，只知第 {doubles} 个形参是 `double` 类型，其余都是有符号整数或指向有符号整数的指针，其中可能有未用到的形参。函数体如下：
  code: 编译得到的 x86-64（System V）代码如下：

mistakes:
  one-count:
    title: 整数实参与浮点实参合在一起计数
    feedback: 你把整数和浮点数合在一起计数了。两类参数各有自己的寄存器，分别计数，所以 {label} 在 `{right}`，而不是 `{wrong}`。
    positions: "{label} 是第 {right} 个形参，不是第 {wrong} 个。它前面的 `double` 不占整数寄存器，但在形参表中要计数。"
    hint: 浮点实参会占用整数寄存器吗？
  return-address-at-rbp:
    title: 认为 rbp 指向返回地址
    feedback: 你把 `{right}` 写成了 `{wrong}`，相当于认为 `rbp` 指向{return_address}。它指向的是保存的 `rbp`，所以其上的内容都要再高 8 字节。
    hint: 执行 `mov rbp, rsp` 之前，最后压栈的是什么？
  narrow-slots:
    title: 栈上实参未按 8 字节分配
    feedback: 你按类型的大小为栈上实参分配了空间。每个实参都占 8 字节，所以 {label} 在 `{right}`，而不是 `{wrong}`。
    hint: 一个栈单元有多宽？
  red-zone-across-call:
    title: 在非叶函数中使用红区
    feedback: 若 `rsp` 只比 `rbp` 低 {wrong} 字节，所用的 {needed} 字节就有一部分落在红区，调用 `{callee}` 时会被覆盖。
    hint: "`call` 把{return_address}放在哪里？"
  unaligned-call:
    title: 调用前未把栈按 16 字节对齐
    feedback: 比 `rbp` 低 {wrong} 字节时空间够用，但 `rsp` 不是 16 的倍数。它应为 `rbp-{total}`。
    hint: 调用时 `rsp` 要满足什么条件？
  pushes-forgotten:
    title: 漏算压栈的寄存器
    feedback: 你把局部变量紧接着放在 `rbp` 之下，但那里的 {pushed} 字节已被压栈的寄存器占用，因此把 `{right}` 算成了 `{wrong}`。
    hint: 保存的 `rbp` 与第一个局部变量之间有什么？
  savers-swapped:
    title: 混淆调用者保存与被调用者保存
    feedback: 你把两类寄存器弄反了。`rbx`、`rbp` 和 `r12` 至 `r15` 由被调用者保存，其余由调用者保存，所以应为 `{right}`。
    hint: 函数可以改变哪些寄存器而不必恢复？
  only-rbx-and-rbp:
    title: 认为 r12 至 r15 由调用者保存
    feedback: 你把 `{label}` 当成了调用者保存的寄存器。`r12` 至 `r15` 与 `rbx`、`rbp` 一样，都由被调用者保存。
    hint: 被调用者保存的寄存器只有 `rbx` 和 `rbp` 吗？
  dead-values-saved:
    title: 保存了调用后不再使用的值
    feedback: "`g` 可能改变 `{label}`，但调用之后 `f` 不再读取那个值，所以不必保存。"
    hint: 哪些原值在调用之后还会被读取？
  only-live-preserved:
    title: 被调用者只保存调用后还要用的寄存器
    feedback: "`f` 虽然不靠 `{label}` 跨调用保存值，但改写了它。`f` 的调用者可能在其中存有值，所以必须保存。"
    hint: 保存被调用者保存的寄存器，是为了谁？
  spill-over-locals:
    title: 溢出单元与局部变量重叠
    feedback: 你的第一个单元 `{wrong}` 属于局部变量。局部变量延伸到 `{lowest}`，所以应为 `{right}`。
    hint: 紧挨在 `rbp` 之下的是什么？
  slots-not-reused:
    title: 未重用溢出单元
    feedback: 你为每次溢出都分配了新单元。值重新装入后，它的单元即可再用。
    hint: 值重新装入后，它的单元会怎样？
  call-pushes-nothing:
    title: 忽略 call 和 ret 对返回地址的压栈与弹栈
    feedback: "应为 `{right}`，你写的是 `{wrong}`。你漏掉了{return_address}：`call` 压入这 8 字节，`ret` 将其弹出。"
    hint: "`call` 把{return_address}存在哪里？"
  four-byte-push:
    title: 每次压栈只算 4 字节
    feedback: "应为 `{right}`，你写的是 `{wrong}`。在 x86-64 上，压栈和出栈使 `rsp` 变动 8 字节，而不是 4 字节。"
    hint: x86-64 的寄存器有多宽？
  leave-does-not-pop:
    title: 忽略 leave 会弹出 rbp
    feedback: "应为 `{right}`，你写的是 `{wrong}`。`leave` 把 `rbp` 复制到 `rsp` 之后，还要弹出保存的 `rbp`。"
    hint: "`leave` 相当于哪两条指令？"
  return-address-skipped:
    title: 漏掉栈上实参之下的返回地址
    feedback: "{label} 是第 {right} 个形参，不是第 {wrong} 个。`rsp+{depth}` 处的 8 字节是{return_address}，栈上实参从 `{first}` 开始。"
    hint: 压栈的寄存器与栈上实参之间还有什么？
  saved-registers-skipped:
    title: 只把 sub 分配的空间算作栈帧
    feedback: 你只算了 `sub rsp` 分配的空间，所以得到 {wrong} 而不是 {right}。压栈还使 `rsp` 减小了 {pushed} 字节。
    hint: 哪些指令会使 `rsp` 减小？
  width-after-extension:
    title: 按扩展后的宽度判断类型
    feedback: "{label} 在运算前才扩展为 `{wrong}`，最初是按 `{right}` 读取的。"
    hint: 找到第一次读取该整数的指令。
  width-of-pointer:
    title: 把指针的宽度当成所指对象的宽度
    feedback: 无论指向什么类型，指针都占满整个寄存器。由写入内存的宽度可知，{label} 是 `{right}` 类型。
    hint: 这条指令改写了内存中的几个字节？
