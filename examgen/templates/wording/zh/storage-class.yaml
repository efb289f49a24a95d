title: 变量的存储类别
about: 变量的四种类别、内存的各个区域，以及悬垂指针和内存泄漏
kinds:
  classify:
    title: 变量的四种类别
    easy: 全局变量、局部变量、运行时定界的数组，以及指针和它所指的内存块
    medium: 增加静态局部变量、main 的局部变量，以及递归时所占的空间
    hard: 增加用宏作界的数组，以及调用结束后仍存在的指针
    short: 判断五个对象的类别，并求递归时所占的空间
  region:
    title: 变量所在的内存区域
    easy: 函数、它的变量，以及指针和它所指的内存块
    medium: 增加指向变量的指针和字符串
    hard: 增加指向数组的指针和二级指针
    short: 判断六个对象所在的区域，并找出必须放在内存中的局部变量
  lifetime:
    title: 悬垂指针与内存泄漏
    easy: 指向字符串、分数或链表的指针，含别名和改写
    medium: 增加返回自身变量地址的函数，并推断删去的是哪一行
    hard: 增加释放形参或给形参赋值的函数
    short: 只有一个分配函数，含别名和改写
parts:
  classes:
    title: 各变量的类别
    prompt: "{names} 各属于哪一类？逐个写出静态、半静态、半动态或动态。"
    brief: 按试卷顺序，逐个写出静态、半静态、半动态或动态。
    column: 类别
    name: {static: 静态, semi-static: 半静态, semi-dynamic: 半动态, dynamic: 动态}
    spellings:
      static: 静态 | 静态变量
      semi-static: 半静态 | 半静态变量
      semi-dynamic: 半动态 | 半动态变量
      dynamic: 动态 | 动态变量
  outliving:
    title: 返回后仍存在的对象
    prompt: 在 {function} 刚返回、尚未调用 `free` 时，{names} 中哪些仍然存在？
    prompt.own: "{function} 的这次调用刚返回时，{names} 中哪些仍然存在？{none}"
    brief: 仍然存在的各项的名字。
    released: "{function} 返回时其{frame}被释放，{gone} 随之消失。"
    lasting: 静态变量在整个运行期间都存在，`main` 的局部变量存在到 `main` 返回。
    blocks: 堆中的内存块存在到被释放为止。
    freed: "{blocks} 在返回之前已被释放。"
  copies:
    title: 递归时所占的空间
    prompt: 现修改循环体，使 {function} 在其中递归调用自身。某时刻它有三次调用尚未返回，都已进入循环，`n` 分别为 {values}。此时 {counted} 共占多少个 `int` 的空间？
    solution: 无论有多少次调用尚未返回，静态变量都只有一份；其他变量每次调用各有一份。
    brief: "`int` 的个数。"
    copies: 份数
    ints: "`int` 的个数"
  regions:
    title: 各对象所在的区域
    prompt: 假设变量都不放在寄存器中。即将执行第 {line} 行时，{names} 各位于哪个区域？逐个写出代码区、静态数据区、栈或堆。
    brief: 按试卷顺序，逐个写出代码区、静态数据区、栈或堆。
    column: 区域
    name: {code: 代码区, static: 静态数据区, stack: 栈, heap: 堆}
    spellings:
      code: 代码 | 代码区 | 代码段
      static: 静态 | 静态区 | 静态数据 | 静态数据区 | 静态存储区 | 数据区 | 数据段
      stack: 栈 | 栈区
      heap: 堆 | 堆区
  in-memory:
    title: 不能放在寄存器中的变量
    prompt: >-
      编译器尽量把每个变量放入一个寄存器，不作其他优化。寄存器足够多，每个可存放一个数或一个指针。{names} 中哪些仍必须放在内存中？{none}
    brief: 必须放在内存中的变量的名字。
    array: "{name} 是数组，其元素要通过地址访问。"
    addressed: 程序要计算 `&{name}`，而寄存器没有地址。
    none: 这些变量都不是数组，程序也没有取它们的地址。
    others: 其余变量都不需要地址。指针存放的是地址，但它本身不必有地址。
  dangling:
    title: 悬垂指针
    prompt: "{names} 中哪些是悬垂指针？{none}"
    brief: 悬垂指针的名字。
    "null": "{name} 在第 {set} 行被置为 `NULL`，不指向任何对象。"
    heap: "{name} 指向块 {target}，该块尚未释放。"
    heap-ended: "{name} 仍指向块 {target}，而该块已在第 {ended} 行释放，所以是悬垂指针。"
    static: "{name} 指向第 {line} 行的静态变量 {target}，该变量在整个运行期间都存在。"
    stack-ended: "{name} 指向第 {line} 行的局部变量 {target}，其生存期已在第 {ended} 行结束，所以是悬垂指针。"
    is-null: "{name} 是空指针，不指向任何对象。"
    stack: "{name} 指向第 {line} 行的局部变量 {target}，该变量仍然存在。"
    global: "{name} 指向全局变量 {target}，该变量在整个运行期间都存在。"
    string: "{name} 指向字符串常量，它在整个运行期间都存在。"
  leaked:
    title: 泄漏的内存块
    prompt: 内存块 {names} 中哪些已经泄漏？{none}
    brief: 已泄漏的内存块的字母。
    spellings: 块X | 块 X | X块 | X 块
    block: 块 {name}
    allocated: 第 {line} 行分配的块 {name}
    in: "{function} 中的 {name}"
    freed: "{block} 已在第 {line} 行释放。"
    held: "{block} 仍可通过 {holders} 访问。"
    lost: "{block} 没有释放，而从任何变量出发都已无法到达它，所以已泄漏。"
    cut-off: "{block} 没有释放，而第 {line} 行执行后再也无法到达它，所以已泄漏。"
    callee: "{block} 只被形参（第 {line} 行实参的副本）指向过，所以已泄漏。"
  deleted-line:
    title: 删去哪一行可减少错误
    prompt: 已知删去第 {lines} 行中的某一行后，`main` 即将返回时，悬垂指针的个数为 {dangling}，泄漏的内存块数为 {leaked}。删去的是哪一行？
    solution: 删去赋值，指针就仍指向原来的对象；删去 `free`，内存块就继续存在。只有一种删法使两个数都符合。
    brief: 行号。
    column: {line: 删去的行, dangling: 悬垂指针, leaked: 泄漏的块}
rule-titles:
  classes: 变量的分类
  lifetime: 悬垂指针与内存泄漏
  areas: 内存区域
rules:
  classes: >-
    **静态变量**的地址和大小在编译时确定；**半静态变量**在{frame}中的{offset}和大小在编译时确定；**半动态变量**的大小到分配时才确定，此后不变；**动态变量**的大小在生存期内可以改变。
  lifetime: >-
    若指针所指对象的生存期已经结束，则称它为**悬垂指针**（悬空指针）；空指针不算。若内存块尚未释放，且现存的指针都不指向它，则称它已**泄漏**。
area: {stack: 栈, heap: 堆, static: 静态数据区, code: 代码区, gone: 已不在栈中}
column: {name: 名字, what: 说明}
noun: {number: 变量, array: 定长数组, pointer: 指针}
is:
  function: 函数
  global: 全局{noun}
  static: 用 `static` 声明的局部{noun}
  parameter: 函数 {function} 的形参
  local: 函数 {function} 的局部{noun}
  run-time: 长度 {bound} 到运行时才确定的局部数组
  macro: 长度 {bound} 为常量的局部数组
  block: 运行时申请的内存块，可用 `realloc` 改变大小
  string: 字符串常量的第一个字符
  variable: 变量 {name}（{what}）
  element: 数组 {name}（{what}）的元素
  part: 变量 {name}（{what}）或其成员
own:
  moment: 考虑即将第 {hit} 次执行第 {line} 行的时刻。
  names: 多处声明的名字，以该行可见的声明为准。
  none: 若没有，写“无”。
figure:
  caption: 即将执行第 {line} 行时的内存。箭头从指针指向其所指对象。
  in: 属于 {function}
  global: 全局
  block: 申请的内存块
  line: 第 {line} 行
  freed: 已释放
  in-use: 使用中
  leaked: 已泄漏

classify:
  intro: 在下面的 C 程序中，{block} 表示指针所指的整个内存块，始终把它看作同一个变量。
  plain-intro: 阅读下面的 C 程序。
region:
  areas: C 程序的内存分为四个区域：代码区、静态数据区、栈和堆。
  strings: 只读数据也算在静态数据区。
  plain: 阅读下面的 C 程序。
lifetime:
  intro: 下面的 C 程序即将执行第 {line} 行，此前的 `malloc` 都已成功，且不重用已释放的地址。注释中的字母是该行所分配内存块的名字。
  own-intro: 下面 C 程序中的内存分配都会成功。
  order: 此前在堆中分配的内存块{count|记为|按分配的先后依次记为} {names}。
  chains: 内存块中的指针，只有在该块既未释放也未泄漏时才算数。

mistakes:
  static-local-on-stack:
    title: 把静态局部变量放在栈上
    feedback: 你把静态局部变量放进了{frame}。它的名字是局部的，但存放在静态数据区：{name} 是{what}。
    copies: 若每次调用各有一份静态局部变量，就会得到 {wrong} 而不是 {right}。所有调用共用一份。
    dangling: 静态局部变量不随调用结束而消失。{fact}
    hint: "`static` 改变了局部变量的什么性质？"
  pointer-as-target:
    title: 把指针当作它所指的对象
    feedback: 你答的是指针所指的对象。指针本身也是一个变量：{name} 是{what}。
    hint: 指针和它所指的对象是两回事。
  target-as-pointer:
    title: 把所指的对象当作指针本身
    feedback: 你答的是指针本身，而不是它所指的对象。{name} 是{what}。
    hint: 指针和它所指的对象是两回事。
  targets-on-heap:
    title: 认为指针所指的对象都在堆中
    feedback: 指针所指的对象不一定在堆中。{name} 是{what}。
    hint: 找出每个指针的值从何而来。
  run-time-array-on-heap:
    title: 认为运行时定界的数组在堆中
    feedback: "{name} 是{what}，但其大小此后不再改变。它位于栈中，随调用结束而消失。"
    hint: 运行时确定长度的数组能变长吗？能在调用结束后继续存在吗？
  main-is-static:
    title: 把 main 的局部变量当作静态变量
    feedback: "`main` 和其他函数一样有{frame}，所以 {name} 是{so}变量。"
    hint: "`main` 的局部变量存放在哪里？"
  macro-as-variable:
    title: 把宏当作运行时才确定的界
    feedback: 宏在编译之前就被替换，所以 {name} 的大小是固定的，它是{so}变量。
    hint: 各数组的长度何时确定？
  address-ignored:
    title: 把被取地址的变量放在寄存器中
    feedback: 不只是数组。程序要计算 `&{name}`，而寄存器没有地址。
    hint: 找一找运算符 `&`。
  pointers-need-memory:
    title: 认为指针不能放在寄存器中
    feedback: "{name} 存放的是地址，但程序从未取它本身的地址，所以可以放在寄存器中。"
    hint: 存放地址的变量，自己一定要有地址吗？
  alias-missed:
    title: 漏掉指向已释放块的其他指针
    feedback: 释放内存块后，指向它的所有指针都会悬垂，而不只是传给 `free` 的那一个。{fact}
    hint: 释放内存块时，还有哪些指针指向它？
  unfreed-is-leaked:
    title: 把仍可访问的内存块算作泄漏
    feedback: 仍能被释放的内存块还不算泄漏。{fact}
    hint: 还有指针指向该块吗？
  local-lives-on:
    title: 认为局部变量在所在块结束后仍存在
    feedback: 非静态的局部变量随所在语句块结束而消失，即使仍有指针指向它。{fact}
    hint: 局部变量的生存期何时结束？
  block-ends-with-pointer:
    title: 认为堆块随指针一同消失
    feedback: 堆中的内存块不随指向它的指针一起消失，它一直存在到被释放为止。{fact}
    hint: 堆中内存块的生存期何时结束？
  pointer-by-reference:
    title: 认为给形参赋值会改变调用者的指针
    feedback: 形参只是副本，对它赋值不会改变调用者的指针。{fact}
    hint: C 语言如何传递指针？
