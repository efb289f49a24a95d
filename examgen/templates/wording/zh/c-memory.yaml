title: C 程序的内存布局
about: C 程序中函数、字符串和变量的地址，静态局部变量，指针与数组越界
kinds:
  frame:
    title: C 函数活动记录中的地址
    easy: 实参、返回地址、保存的帧指针和局部变量，无填充
    medium: 增加填充，并由局部变量的地址推出返回地址的位置
    hard: 增加静态局部变量和数组的最后一个元素
    short: 一次调用中的返回地址、帧指针和局部变量
  data:
    title: 代码与静态数据的地址
    easy: 函数、字符串常量和静态变量所在的段及其地址，无填充
    medium: 增加填充
    hard: 增加函数原型和转义字符
    short: 七个对象所在的段，以及各变量的地址
  static-local:
    title: 静态局部变量
    easy: 一个累计求和的函数
    medium: 两个同名的静态局部变量，并由结果推断哪些变量是静态的
    hard: 两个同名的静态局部变量，其中一个在递归函数中
    short: 一个累计求和的函数
  pointers:
    title: 指针作参数
    easy: 函数修改指针所指的对象，以及自己的形参
    medium: 增加二级指针，并由输出推断指针的初值
    hard: 增加间接访问与自增连用
    short: 一个函数以指针为参数，另一个以二级指针为参数
  overrun:
    title: 数组越界写入
    easy: 只有 int 类型，没有填充
    medium: 增加填充，并问移动一个声明后的变化
    hard: 增加越界写入一个字节后变量的值
    short: 有填充时，几个下标各写到何处
parts:
  parameter-addresses:
    title: 形参的地址
    prompt: "{count|写出|依次写出} {names} 的地址。"
    solution: 最后一个形参 {last} 最先分配，紧接在 {top} 之下，所以第一个形参的地址最低。
    brief: 按试卷顺序写出各形参的地址。
  link-addresses:
    title: 返回地址与帧指针
    prompt: 返回地址存放在哪个地址？{name} 运行期间 `fp` 的值是多少？
    solution: >-
      {count} 个实参占 {top} 之下的 {bytes} 字节。实参入栈后才执行调用，所以返回地址紧随其后，位于 {slot}。
      此后 {name} 才能把旧的 `fp` 压入 {fp}，这就是新的 `fp`。
    brief: 先写返回地址的存放位置，再写 `fp` 的值。
    return: 返回地址的位置
    fp: "`fp`"
  local-addresses:
    title: 局部变量的地址
    prompt: "{count|写出|依次写出} {names} 的地址。"
    solution: 局部变量接着位于 {edge} 的第一个形参向低地址方向分配。无论语句块是否执行，其中的变量都有各自的位置。
    solution.alone: 局部变量从 {edge} 起向低地址方向分配。无论语句块是否执行，其中的变量都有各自的位置。
    solution.call: >-
      最后入栈的字位于 {edge}。由此每次减去变量的大小，再向下取整到对齐值的整数倍。各语句块的变量在进入函数时就已分配，所以与 `fp` 的距离固定。
    brief: 按试卷顺序写出各局部变量的地址。
    static: "{static} 是静态变量，不占这里的空间。"
  frame-size:
    title: 活动记录的大小
    prompt: 从 {top} 之下算起，到地址最低的局部变量为止，这次调用共占用多少字节的栈空间（含填充）？用十进制作答。
    solution: "{top} − {low} = {size} 字节。"
    brief: 字节数。
  element-address:
    title: 数组元素的地址
    prompt: 写出 `{element}` 的地址。
    solution: 数组元素从首地址起向高地址排列：{start} + {index} × {width} = {address}。
    brief: 该元素的地址。
  return-slot:
    title: 由局部变量推出返回地址的位置
    prompt: 在 {name} 的另一次调用中，调试器显示 {seen} 位于 {at}。这次调用的返回地址存放在哪个地址？
    solution: "{name} 每次调用的布局都相同，返回地址总比 {seen} 高 {distance} 字节：{at} + {distance} = {slot}。"
    brief: 这次调用的返回地址的存放位置。
  sections:
    title: 各对象所在的段
    prompt: "{names} 各位于哪个段？逐个写出 text、rodata、data 或 bss。"
    brief: 按试卷顺序，逐个写出 text、rodata、data 或 bss。
    spellings:
      text: 代码段 | text段 | text 段
      rodata: 只读数据段 | rodata段 | rodata 段
      data: 数据段 | data段 | data 段
      bss: bss段 | bss 段
    column: {name: 名字, section: 段, why: 理由}
    why:
      text: 它是代码。
      rodata: 它是字符串常量中的字符，不会被改写。
      pointer: 它是可以赋值的变量，初值为字符串常量的地址。
      data: 它在整个运行期间都存在，其初值须保存在可执行文件中。
      bss: 它在整个运行期间都存在，初值全为零，可执行文件只需记下其大小。
  function-addresses:
    title: 函数的地址
    prompt: 写出函数 {names} 的地址。
    solution: 只有函数定义才占空间，每个函数紧接在前一个之后。
    brief: 按试卷顺序写出各函数的地址。
  string-addresses:
    title: 字符串常量的地址
    prompt: "{count|写出|依次写出}{names} 的地址。"
    prompt.by-line: 写出第 {lines} 行中字符串常量的地址。
    solution: 字符串常量从 {start} 开始存放。新出现的字符串常量，每个字符占 1 字节，结尾的 NUL 再占 1 字节。
    brief: 按试卷顺序写出各字符串常量的地址。
  data-addresses:
    title: 全局变量与静态变量的地址
    prompt: "{count|写出|依次写出} {names} 的地址。"
    solution: 把首个空闲字节的地址向上取整到对齐值的整数倍。指针占 4 字节，与所指字符串的长度无关。
    solution.sections: >-
      先在 `.data` 段放带初值的变量，再在 `.bss` 段放其余变量。把首个空闲字节的地址向上取整到对齐值的整数倍。指针占 4 字节，与所指字符串的长度无关。
    brief: 按试卷顺序写出各变量的地址。
  output:
    title: 程序的输出
    prompt: 写出程序的输出结果。
    brief: 依次写出程序输出的数。
    once: "{name} 只初始化一次，其值在各次调用之间保留；其他局部变量在每次调用时重新分配。"
    two: "{sharers} 各有自己的 {shared}。"
    recursion: "{function} 的各层递归调用共用一个 {copied}。"
  final-values:
    title: 静态局部变量的终值
    prompt: "`main` 即将返回时，{names} 的值{count|是|各是}多少？"
    brief: 按试卷顺序写出所问变量的终值。
    value: "{variable} 最后一次被赋值为 {value}。"
  made-static:
    title: 推断哪些变量是静态的
    prompt: >-
      把第 {lines} 行声明的变量依次记为 A、B、C、D。程序的另一版本只在这四个变量是否带 `static` 上有所不同。
      它最后一次输出 {first} 的结果时得到 {first_result}，最后一次输出 {second} 的结果时得到 {second_result}。该版本中哪些变量带 `static`？
    solution: 函数的返回值只取决于它自己的两个变量，而只有静态变量才会把值带到下一次调用。每个函数都只有一种情形符合。
    brief: 静态变量的字母。
    statics: 静态变量
    last: 最后输出的返回值
  pointer-values:
    title: 两个指针中的地址
    prompt: 设数组 `a` 的首地址为 {base}（十进制），`int` 占 4 字节。即将执行第 {line} 行时，`p` 和 `q` 的值各是多少？
    solution: 指针以元素为单位移动；函数只有得到指针的地址，才能移动该指针。
    brief: 依次写出 p 和 q 的值（十进制）。
    sum: "`{name}` 最终指向 `a[{index}]`，地址为 {base} + {index} × 4 = {at}。"
    caption: 程序结束时的数组和两个指针。
  other-start:
    title: 由输出推断指针的初值
    prompt: 若把第 {line} 行 `{pointer}` 的初值改为 `&a[k]`，已知运行中没有发生越界访问，且输出的最后一行是 `{told}`，则 `k` 是多少？
    solution: 令 `{pointer}` 从 `a[k]` 出发，跟踪各次调用。在不越界的取值中，只有一个能得到 `{told}`。
    brief: 写出下标 k。
    last: 最后一行
  first-indices:
    title: 写到某处的最小下标
    prompt: 给 `{array}[i]` 赋值时，使 `{victim}` 被改写的最小下标 `i` 是多少？使返回地址被改写的最小下标是多少？只改写其中一部分也算。
    solution: 数组元素向高地址排列，所以越界时改写的是在 `{array}` 之前声明的变量。从 `fp` 起，依次减去各局部变量的大小并向下对齐，得 `{array}` 的首地址为 `{start}`。
    brief: 依次写出改写该变量和改写返回地址的最小下标。
  slots-reached:
    title: 各下标写到何处
    prompt: 给下列元素赋值，各会改写什么？写出变量名；若不是变量，则写“填充”、“返回地址”或“fp”（指保存的 `fp`）。
    solution: "`{array}[i]` 的地址总是 `{start}` + {width} × `i`，与那里存放什么无关。"
    brief: 对每个元素，写出变量名、填充、fp 或返回地址。
    element: 元素
    lies-in: 所在位置
    frame: f 的{frame}
    caption: 高地址在上。所标地址为该行的首地址。
    written: {padding: 填充, fp: fp, return: 返回地址}
    spellings:
      padding: 填充 | 填充字节
      fp: 保存的 fp | 旧 fp | 帧指针
      return: 返回地址
  moved-declaration:
    title: 移动声明后的越界
    prompt: 若把 `{moved}` 的声明移到其他局部变量之后，给 `{array}[i]` 赋值时，使返回地址被改写的最小下标 `i` 是多少？
    solution: "`{moved}` 不再位于数组与返回地址之间，填充也要重新计算：{places}。"
    brief: 写出改写返回地址的最小下标。
  value-left:
    title: 越界写入后变量的值
    prompt: 整数按小端方式存放（最低有效字节的地址最低），声明顺序如程序所示。设 `{variable}` 的值为 {old}，执行 `{array}[{at}] = {value}` 后，它的值是多少（十进制）？
    solution: "`{array}[{at}]` 的地址是 `{address}`，即 `{variable}` 的第二个字节，其权为 256。只有这个字节改变，所以 {old} = {high} × 256 + {low} 变为 {value} × 256 + {low} = {new}。"
    brief: 写出该变量的值（十进制）。
rule-titles:
  model: 32 位机器模型
  c-frame: C 函数的{frame}
  c-call: C 函数的调用
  sections: 程序的段
  small-types: C 的数据大小
  locals: 栈上的局部变量
rules:
  model: >-
    `char` 占 1 字节，`short` 占 2 字节，`int`、`float` 和指针各占 4 字节，`double` 占 8 字节。地址均指最低字节的地址；这些类型的数据，其地址须是自身大小的整数倍。
    数组按元素类型对齐，下标为 0 的元素地址最低。
  c-frame: >-
    进入函数时一次分配整个{frame}，从高地址向低地址依次存放：形参按从右到左的顺序分配（最右边的形参地址最高），然后按源程序中的顺序分配所有语句块中的局部变量。
    每个变量位于上一个已分配变量的低地址一侧，并取满足对齐要求的最高地址。{frame}中不含其他内容。
  c-call: >-
    栈向低地址增长。调用者从右到左压入实参，调用指令压入返回地址；被调用者压入 `fp`，并令 `fp` 指向栈顶，如有其他要保存的寄存器再依次压入。每次压栈占 4 字节。
    随后存放所有语句块的局部变量，先声明的地址高，各取满足对齐要求的最高地址，互不共用空间。
  sections: >-
    `.text` 段存放函数的代码，`.rodata` 段存放字符串常量。整个运行期间都存在的变量，声明时带初值的在 `.data` 段，否则在 `.bss` 段。各段内按源程序顺序向高地址紧凑存放。
  small-types: "`char` 占 1 字节，`short` 占 2 字节，`int` 占 4 字节，均按自身大小对齐。数组按元素类型对齐，下标为 0 的元素地址最低。"
  locals: >-
    {frame}中从高地址到低地址依次是返回地址、保存的 `fp`（各占 4 字节）和局部变量。局部变量按声明顺序向低地址分配，各取满足对齐要求的最高地址。
    `fp` 指向保存的 `fp`，其值是 4 的倍数。
further:
  struct: 结构体的成员按顺序向高地址排列，各自对齐。结构体的对齐值取各成员对齐值的最大者，其大小向上取整到该值的整数倍。
  long: "`long` 占 4 字节。"
  long long: "`long long` 占 8 字节。"
  bool: "`bool` 占 1 字节。"
on-line: 第 {line} 行的 {name}
line: 第 {line} 行
bytes: "{n} 字节"
padding: （填充）
caption: 高地址在上。所标地址为该行的首地址。
area: {text: 代码区, rodata: 字符串常量区, data: 数据区}
column:
  variable: 变量
  function: 函数
  size: 大小
  alignment: 对齐
  lowered: 前一地址 − 大小
  free: 首个空闲字节
  address: 地址
  line: 行号
  literal: 字符串常量
  bytes: 占用字节数
  call: 所在调用
  assignments: 赋值
  prints: 输出
  effect: 效果

frame:
  static-rule: 静态变量存放在数据区。
  top: 某次调用中，{name} 的{frame}紧接在地址 {top} 之下，即其最高字节的地址为 {highest}。
  call: 某次调用 {name} 时，压入实参之前，栈中已用的最低字节位于 {top}。
  saves: 除 `fp` 外，该函数还保存 {count} 个寄存器。
  saves-none: 除 `fp` 外，该函数不保存其他寄存器。
  title: "{name} 的{frame}"
  holds: {return: 返回地址, fp: 旧的 fp, register: 保存的寄存器}

data:
  text: "`.text` 段从 {start} 开始，其中 {sizes}。"
  takes: "{name} 占 {n} 字节"
  rodata: "`.rodata` 段紧接在 `.text` 段之后。相同的字符串常量只存一份，且不要求对齐。"
  data: "`.data` 段从 {start} 开始，`.bss` 段紧接在它之后。"
  own:
    code: "**代码区**从 {start} 开始。本文件定义的每个函数占 {size} 字节，按定义的顺序向高地址排列。库函数不占空间。"
    pool: >-
      **字符串常量区**从 {start} 开始。各字符串常量连同结尾的 NUL 按源程序中的顺序向高地址排列，不要求对齐。相同的字符串常量只存一份。
    arrays: 用于初始化数组的字符串不放入字符串常量区。
    data: >-
      **数据区**从 {start} 开始。全局变量和静态局部变量一起按源程序中的顺序向高地址排列，每个变量取满足对齐要求的第一个空闲地址。
  shared: 不占，与第 {line} 行共用

static-local:
  intro: 阅读下面的 C 程序。
  variable: "{function} 中的 {name}"

pointers:
  why: 形参是实参的副本，指针也不例外。给形参赋值只改变副本，通过形参间接赋值才会改变它所指的对象。表中“→”表示“指向”。
  call: 进入 `{function}`：{held}
  bare-call: 调用 `{function}`
  result: 返回值
  holds: "{name} = {value}"
  points: "{pointer} → {target}"
  points-into: "{pointer} → `{block}` 中偏移 {byte} 字节处"

overrun:
  intro: 下面的函数不检查下标是否越界，给 `{array}[i]` 赋值时，即使越界也照常写入按下标算出的地址。
  slot: {padding: 填充, fp: 保存的 fp, return: 返回地址}
  reaching: "`{at}`（{slot}）与 `{array}` 的首地址相距 {distance} 字节，落在 `{array}[{index}]` 中。"

mistakes:
  parameters-left-to-right:
    title: 从左到右分配形参
    feedback: 按从左到右的顺序分配形参，才会得到 {wrong} 而不是 {right}。最后一个形参 {last} 最先分配，地址最高。
    hint: 哪个形参最先分配？
  blocks-allocated-late:
    title: 进入分程序时才分配其局部变量
    feedback: 若进入语句块时才为其变量分配空间，就会得到 {wrong} 而不是 {right}。本题中，进入函数时就按源程序顺序为所有局部变量分配各自的位置。
    hint: 内层语句块的局部变量何时分配空间？
  no-alignment:
    title: 忽略对齐
    feedback: 不留填充才会得到 {wrong} 而不是 {right}。每个地址都必须是对齐值的整数倍。
    hint: 检查每个地址是否满足其类型的对齐要求。
  static-local-in-frame:
    title: 把静态局部变量放入活动记录
    feedback: 把 {statics} 放进{frame}才会得到 {wrong} 而不是 {right}。它是静态变量，位于数据区。
    hint: 函数中声明的变量都在它的{frame}中吗？
  elements-descend:
    title: 把数组元素向低地址方向排列
    feedback: "{wrong} 是下标为 0 的元素的地址。{frame}向低地址分配，但数组元素向高地址排列，所以 `{element}` 位于 {right}。"
    hint: 数组的哪个元素地址最低？
  links-forgotten:
    title: 漏掉返回地址和旧的帧指针
    feedback: 漏掉返回地址和旧的 `fp`，才会得到 {wrong} 而不是 {right}。它们位于实参和局部变量之间。
    hint: 实参之后入栈的是什么？
  links-swapped:
    title: 先压入旧的帧指针再压入返回地址
    feedback: 你把二者弄反了。返回地址在被调用者运行之前就已入栈，所以它的地址比旧的 `fp` 高。
    hint: 哪个由调用指令压入，哪个由被调用者压入？
  bss-ignored:
    title: 把不带初值的变量放在 .data 段
    feedback: 把所有变量都放在 `.data` 段，{label} 才会位于 {wrong} 而不是 {right}。不带初值的变量排在后面的 `.bss` 段。
    sections: "{label} 不带初值，所以在 `.bss` 段。{why}"
    hint: 哪些变量声明时带初值？
  pointer-with-literal:
    title: 把指针放在它所指字符串常量的段中
    feedback: 只有字符串常量是只读的，{label} 在 `.data` 段。{why}
    hint: 指针和它所指的对象是两回事。
  strings-not-shared:
    title: 重复存放相同的字符串常量
    feedback: 你为第 {line} 行的 {repeated} 另存了一份。它与第 {earlier} 行共用一份，不再占用空间。
    hint: 找一找相同的字符串常量。
  nul-forgotten:
    title: 漏算字符串末尾的空字符
    feedback: 你漏算了字符串结尾的 NUL：{first} 占 {size} 字节。
    hint: C 字符串以什么结尾？
  escape-counted-twice:
    title: 把转义字符算作两个字节
    feedback: '你把 {escape} 算成了两个字节。它是一个字符，所以 {escaped} 连同 NUL 共占 {length} 字节。'
    hint: 一个转义序列表示几个字符？
  static-locals-last:
    title: 把静态局部变量排在所有全局变量之后
    feedback: 你把静态局部变量排在了所有全局变量之后。二者一起按源程序顺序排列，所以 {label} 位于 {right}，而不是 {wrong}。
    hint: 各变量按什么顺序分配？
  prototype-counted:
    title: 按原型声明的位置安排函数
    feedback: 你按函数原型的位置排列了函数。只有函数定义才占空间，所以 {label} 位于 {right}，而不是 {wrong}。
    hint: 哪些行是函数定义，哪些行只是声明？
  static-initialised-again:
    title: 每次调用都重新初始化静态局部变量
    feedback: 每次调用都初始化 {name}，才会得到 {wrong} 而不是 {right}。{statics|它|它们}只初始化一次，此后一直保留其值。
    hint: 静态局部变量初始化几次？
  local-keeps-value:
    title: 认为普通局部变量会保留上次的值
    feedback: 若 {local} 也保留其值，就会得到 {wrong} 而不是 {right}。{locals|它|它们}不是静态变量，每次调用都重新分配并初始化。
    hint: 哪些局部变量是静态的？
  statics-share-a-name:
    title: 把同名的静态局部变量当作同一个
    feedback: 若 {one} 和 {other} 共用一个 {shared}，就会得到 {wrong} 而不是 {right}。两个函数各自声明了一个。
    hint: 两个同名的静态局部变量是同一个变量吗？
  copy-in-each-call:
    title: 认为每层递归各有一份静态局部变量
    feedback: 若每次调用都有一个新的 {copied}，就会得到 {wrong} 而不是 {right}。{function} 的所有调用（包括递归调用）共用一个。
    hint: 递归期间，静态局部变量有几份？
  pointer-copy-shared:
    title: 把指针的副本当成指针本身
    feedback: 你让调用者的指针随形参一起移动了，所以得到 {wrong} 而不是 {right}。形参只是一个副本。
    hint: 函数给指针形参本身赋值时，改变的是谁的变量？
  number-copy-shared:
    title: 以为值形参会改变实参
    feedback: 你让实参随数值形参一起改变了，所以得到 {wrong} 而不是 {right}。函数得到的只是值的副本。
    hint: 传给函数的是地址，还是该地址中存放的数？
  pointer-out-of-reach:
    title: 以为二级指针不能改变调用者的指针
    feedback: 你让调用者的指针留在了原处，所以得到 {wrong} 而不是 {right}。函数得到了该指针的地址，因而能改变指针本身。
    hint: 形参指向一个指针时，间接访问一次得到的是什么？
  target-incremented:
    title: 把指针自增当成所指对象自增
    feedback: 你改变的是指针所指的数，所以得到 {wrong} 而不是 {right}。后缀运算符的优先级高于间接访问，移动的是指针。
    hint: 前面的星号和后缀运算符，哪个先结合？
  arithmetic-in-bytes:
    title: 指针运算按字节计
    feedback: 你把下标直接加到了地址上，所以得到 {wrong} 而不是 {right}。指向 `int` 的指针每移动一步是 4 字节。
    hint: 相邻两个元素的地址相差多少？
  locals-ascend:
    title: 把后声明的局部变量放在高地址
    feedback: 你把后声明的变量放在了高地址，所以得到 {wrong} 而不是 {right}。后声明的地址更低，`{array}` 越界时改写的是先声明的变量。
    hint: 哪些局部变量的地址比数组高？
  saved-fp-forgotten:
    title: 漏掉保存的帧指针
    feedback: 你让返回地址紧挨着局部变量，所以得到 {wrong} 而不是 {right}。两者之间还有 4 字节保存的 `fp`。
    hint: 第一个局部变量与返回地址之间还有什么？
  index-in-bytes:
    title: 下标按字节计
    feedback: 你是按字节数的，所以得到 {wrong} 而不是 {right}。下标以元素为单位，每个元素占 {width} 字节。
    hint: 一个元素占几个字节？
  high-byte-first:
    title: 把小端当成大端
    feedback: 你把最高有效字节放在了最低地址，所以得到 {wrong} 而不是 {right}。最低地址存放的是最低有效字节。
    hint: 整数的哪个字节地址最低？
