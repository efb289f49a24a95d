title: 活动记录的布局
about: 活动记录的偏移量与长度、运行栈的内容与增长、静态分配
kinds:
  offsets:
    title: 活动记录的偏移量与长度
    easy: 整型变量和数组
    medium: 传地址的数组形参，以及函数
    hard: 二维数组和占两个单元的数，Pascal 程序中常有传值的数组形参
    short: 一个过程中各项的偏移量，以及一个数组元素的地址
  memory:
    title: 运行栈的内容
    easy: 求各位数字之和、阶乘或多项式的值，考察递归最深的时刻
    medium: 传地址的形参、已返回的调用，以及数组改为传值后的变化
    hard: 两处递归调用，如斐波那契数或汉诺塔
    short: 一个函数递归最深时的各基址和两个变量
  growth:
    title: 运行栈的增长
    easy: 一处递归调用，如求各位数字之和或阶乘
    medium: 两处递归调用，如斐波那契数、二项式系数或汉诺塔
    hard: 最长的路径并非占用单元最多
    short: 含两处递归调用的一个过程，求栈的峰值和引起溢出的调用
  static:
    title: 静态分配
    easy: 求各位数字之和、连乘积或多项式的值
    medium: 另有传地址的形参
    hard: 两处递归调用，前一次调用改变了后一次的实参
    short: 一个递归函数在栈式分配和静态分配下的输出
  fill:
    title: 填写运行栈
    easy: 一个函数的三层调用，如求各位数字之和或阶乘
    medium: 另有一个带传地址形参的过程
    hard: 两处递归调用（如斐波那契数），且有已返回的调用
    short: 一个函数的两层调用
rules:
  arrays: 数组直接存放在{frame}中，首元素的地址最低。
  by-rows: 数组按行存放。
  left-to-right: 表达式从左到右求值。
  static: 程序采用静态存储分配：每个过程只有一个位置固定的{frame}，供它的所有调用使用。
  fixed-frame:
    in-frame: 静态分配的{frame}中不设{static_link}和{dynamic_link}：先用一个单元存放{return_address}，其后按声明顺序先存放形参，再存放局部变量。
    below-header: 静态分配的{frame}中不设{static_link}和{dynamic_link}：自低地址起，先逆序存放形参，再用一个单元存放{return_address}，其后按声明顺序存放局部变量。
rule-titles:
  arrays: 数组
  by-rows: 元素的存放顺序
  left-to-right: 求值顺序
  static: 静态分配
  fixed-frame: 静态分配的{frame}
fixed-order: 各{frame}从地址 0 起按 {routines} 的顺序连续存放。
moment: 考虑第 {line} 行即将{hit:ordinal}次执行的时刻。
whose:
  only: "{routine} 的{frame}"
  oldest: "{routine} 最早的{frame}"
  newest: "{routine} 最新的{frame}"
  nth: "{routine} 的{turn:ordinal}个{frame}（自栈底数起）"
sum: {cells: 各项所占单元数, total: 合计, header: 头部, term: "{count}（{of}）"}
layout:
  caption: "{routine} 的{frame}及各项的偏移量。"
  cells: "{count} 个单元"
parts:
  offsets:
    title: 变量的偏移量
    brief: 按试卷顺序写出各形参和变量的偏移量。
    prompt: 写出 {routine} 的各形参和局部变量的偏移量。占多个单元的，写其中最小的偏移量。
    why: 各项连续存放，由相邻项的长度即可逐个推出偏移量。
    reference: 形参 {name} 存放的是地址，只占一个单元。
    size: "{name} 占 {count} 个单元。"
  frame-sizes:
    title: 活动记录的长度
    brief: 按试卷顺序写出各过程所占的单元数。
    prompt: "{routines} 的一个{frame}各占多少个单元？"
    prompt.from-base: 自基址向上（不含形参），{routines} 的一个{frame}各占多少个单元？
    prompt.with-parameters: 连同基址之下的形参，{routines} 的一个{frame}各占多少个单元？
  element-offset:
    title: 数组元素的偏移量
    brief: 该元素的偏移量。
    prompt: 元素 {element} 在 {routine} 的{frame}中的偏移量是多少？
    solution: >-
      {name} 的起始偏移量为 {start}。{element} 之前有 {count} 个元素，共 {cells} 个单元，
      所以它的偏移量为 {start} + {cells} = {at}。
  element-address:
    title: 数组元素的地址
    brief: 该元素的地址。
    prompt: 设当前的调用链为 {calls}。{whose}中 {element} 的地址是多少？
    prompt.stop: 第 {line} 行即将{hit:ordinal}次执行时，尚未返回的调用为 {calls}。此时 {whose}中 {element} 的地址是多少？
    solution: 栈中没有空隙，所以该{frame}的基址等于它下方的单元总数，即 {sum}。再加上偏移量 {at}，得 {to}。
    caption: 自栈底至该{frame}的各项及其地址。

  frame-bases:
    title: 各活动记录的基址
    brief: 自栈底起各{frame}的基址。
    prompt: 从 {main} 开始，自栈底起写出此时栈中每个{frame}的基址。
    calls: 尚未返回的调用各有一个{frame}，依次为 {calls}。
    returned: 第 {line} 行对 {returned} 的一次调用已经返回，它占用的单元已被释放。
    why:
      in-frame: 每个基址等于前一个{frame}的基址加上其长度。
      below-header: 每个基址等于前一个{frame}的基址加上其长度，再加上本次调用的形参所占的单元数。
    base: 基址
  registers:
    title: current 和 free 的值
    brief: 先写 current，再写 free。
    prompt: 此时 `current` 和 `free` 的值各是多少？
    solution: 正在执行的是 {routine}，所以 `current` 为它的基址 {base}；`free` 紧接在它的{frame}之后，为 {base} + {size} = {free}。
  address-cells:
    title: 存放地址的单元
    brief: 按试卷顺序写出各单元的内容。
    prompt: 在栈顶{frame}中，下列单元存放的数值是多少：{cells}？链中存放的是它所指{frame}的基址。
    link: "{cell}"
    parameter: 形参 {name}
    dynamic-link: "{dynamic_link}指向调用者，即 {whose}，其基址为 {base}。"
    static-link: "{static_link}指向直接外层，即 {whose}，其基址为 {base}。"
    reference: 形参 {parameter} 存放 {whose}中 {name} 的地址：{sum}。
  variable-cells:
    title: 变量的地址与值
    brief: 对每个变量，先写地址，再写值。
    prompt: 写出下列各变量的地址和此时的值：{cells}。
    cell: "{whose}中的 {name}"
    address: "{name} 的地址"
    value: "{name} 的值"
    step: "{whose}中，{name} 的地址为 {sum}，值为 {value}。"
    trace: 各变量的值由此前的执行过程得到。
  copied-array:
    title: 数组改为传值后的 current 和 free
    brief: 数组改为传值后，先写 current，再写 free。
    prompt: 若 {routine} 的数组形参 {name} 改用{by_value}方式，同一时刻 `current` 和 `free` 的值各是多少？
    solution: >-
      {routine} 的每次调用不再只存一个地址，而要存放 {size} 个单元的副本，多占 {more} 个单元。栈中共有 {count} 个副本，
      其中 {under} 个位于栈顶{frame}的基址之下。所以 `current` 为 {base} + {under} × {more} = {new_base}，
      `free` 为 {free} + {count} × {more} = {new_free}。

  calls:
    title: 调用次数
    brief: 按试卷顺序写出各过程被调用的次数。
    prompt: 在整个运行过程中，{routines} {count||各}被调用多少次？（可先画出活动树，图不计分。）
    solution: 在活动树中，每次调用都是其调用者的子结点，共有 {total} 次调用。
    step: "{caller} 依次调用 {callees}。"
    caption: 活动树。各结点标出传入的数值，子结点自左向右依次开始。
  peak-stack:
    title: 栈最高时的活动记录
    brief: 自栈底起各{frame}所属的过程。
    prompt: "`free` 第一次达到最大值时，栈中各{frame}分别属于哪个过程？从 {main} 开始，自栈底起依次写出过程名（可重复）。"
    solution: 一次调用返回后，它的下一个兄弟才开始，所以栈中总是活动树中从根出发的一条路径。最先出现的占用单元最多的路径是 {path}。
  peak-free:
    title: free 的最大值
    brief: free 的最大值。
    prompt: 整个运行过程中，`free` 的最大值是多少？
    solution: 该路径上的{frame}共占 {sum} = {peak} 个单元。
  overflow:
    title: 引起栈溢出的调用
    brief: 该调用的序号。
    prompt: 假设栈只有 {capacity} 个单元。把所有调用按开始的先后编号为 1、2、3……（主程序不算调用），第几次调用最先导致栈溢出？
    solution: 调用返回时即释放其单元，所以第 {number} 次调用之前，`free` 最大为 {before}。这次调用 {call} 将使它增至 {needs}，超过了 {capacity}。
    caption: 每次调用后的运行栈（向右增长）及 `free` 的值。可用的单元共 {capacity} 个。

  frame-starts:
    title: 各活动记录的起始地址
    brief: 所问各{frame}的首地址，最后写第一个空闲地址。
    prompt: 依次写出 {routines} 的{frame}的最低地址，以及全部{frame}之后的第一个空闲地址。
    end: 第一个空闲地址
    solution: 无论被调用多少次，每个过程都只有一个{frame}，紧接在前一个之后。
  static-addresses:
    title: 变量的静态地址
    brief: 按试卷顺序写出各变量的地址。
    prompt: 写出 {variables} 的地址。
    prompt.wide: 写出 {variables} 的地址。占多个单元的，写其中最低的地址。
    label: "{routine} 的 {name}"
    step: "{of} 在所属{frame}中前面有 {after} 个单元：{start} + {after} = {at}。"
    caption: 静态分配的各{frame}及各项的地址。
  stack-output:
    title: 栈式分配下的输出
    brief: 栈式分配时依次输出的数。
    prompt: 若采用栈式分配，程序输出什么？
    why: "{recursive} 的每次调用都有自己的{frame}，内层调用返回后，外层调用的变量保持不变。"
  static-output:
    title: 静态分配下的输出
    brief: 静态分配时依次输出的数。
    prompt: 若采用静态分配（每个过程的各次调用共用一个{frame}），程序输出什么？调用时先求出全部实参，再存入该{frame}；不保存也不恢复任何变量，但每次调用仍能返回到正确的位置。
    solution: >-
      {recursive} 的各次调用使用同一组单元。内层调用返回后，外层调用只能使用内层调用留下的值。
      表中第一列是尚未返回的各次调用的编号。
    return: 在真实的机器上后果更严重：内层调用还会覆盖 {recursive} 的{return_address}，使最外层的调用无法返回其调用者。

  stack-cells:
    title: 运行栈的各个单元
    brief: 自低地址起，写出图中各空白单元的内容。
    prompt: 图中各空白单元此时的内容是什么？各条链填所指{frame}的基址，{return_address}用调用语句所在的行号表示。
    caption: 图中各列自下而上、从左到右连成一个运行栈。标有“-”的单元不必填写。
    solution: 尚未返回的调用依次为 {calls}。它们的{frame}连续存放，由各自的长度即可算出基址。
    why: "{dynamic_link}存放调用者的{frame}的基址。"
    why-static: "{static_link}存放直接外层的{frame}的基址。"
    step: "{call}，基址为 {base}：{contents}。"
    holds:
      return-address: 在第 {value} 行调用
      dynamic-link: "{dynamic_link}为 {value}"
      static-link: "{static_link}为 {value}"
      parameter: "{name} = {value}"
      reference: "{name} 存放地址 {value}"
      variable: "{name} = {value}"
      result: 函数值为 {value}

mistakes:
  header-forgotten:
    title: 漏算活动记录的头部
    frame-starts: 你漏算了{return_address}单元。每个{frame}（包括主程序的）都有这个单元。
    static-addresses: 你漏算了{return_address}单元。每个{frame}（包括主程序的）都有这个单元。
    feedback: 你漏算了头部。每个{frame}（包括主程序的）在变量之前都有 {header} 个单元。
    hint: 除了形参和变量，{frame}中还有什么？
  reference-as-array:
    title: 传地址的数组形参按整个数组计算
    feedback: 你为 {reference} 算了 {referred} 个单元。它采用{by_reference}方式，只用一个单元存放地址。
    hint: 采用{by_reference}方式的形参，其单元中存放什么？
  copy-as-reference:
    title: 传值的数组形参只算一个单元
    copied-array: 你仍只为 {name} 算了一个单元。采用{by_value}方式后，每次调用 {routine} 都要复制它的 {size} 个单元。
    feedback: 你只为 {copy} 算了一个单元。它采用{by_value}方式，{copied} 个单元都要复制。
    hint: 看清每个数组的传递方式。
  extent-one-short:
    title: 数组元素少算一个
    feedback: 你把数组算短了。上下界都包含在内，{array} 的 {lower}..{upper} 共有 {upper} − {lower} + 1 = {extent} 个下标值。
    hint: 界为 1..1 的数组有几个元素？
  width-ignored:
    title: 占两个单元的数只算一个单元
    feedback: 你把每个数都算作一个单元，但按 {wide} 的类型，每个数占两个单元。
    hint: 看清每个变量的类型。
  result-forgotten:
    title: 漏算函数的返回值单元
    feedback: "{function} 是函数，它的{frame}中还要存放函数值。"
    hint: 函数值存放在哪里？
  lower-bound-ignored:
    title: 忽略数组的下界
    feedback: 你把 {name} 的下标从 0 算起了。位于偏移量 {start} 的首元素，其下标是 [{first}]。
    hint: 数组的首元素是哪一个？
  returned-frames-kept:
    title: 返回后未撤销活动记录
    peak-stack: 你列出了全部 {total} 次调用。调用返回时其{frame}即出栈，任一时刻栈中只有活动树的一条路径。
    peak-free: 你把全部 {total} 次调用的{frame}都加上了。调用返回时即释放其{frame}，下一次调用会重用这些单元。
    overflow: 你从未减小 `free`。调用返回时即释放其{frame}，下一次调用会重用这些单元。
    feedback: 你把 {returned} 的{frame}留在了栈中。第 {line} 行的这次调用已经返回，它的单元会被重用。
    hint: 返回时 `free` 怎样变化？
  one-frame-for-recursion:
    title: 认为递归调用共用一个活动记录
    stack-cells: 你在 {routine} 的每个{frame}中都填了最新一次调用的值。每次调用各有自己的变量，所以 {label} 仍为 {right}。
    stack-output: 这是 {recursive} 的各次调用共用一个{frame}时的输出。栈式分配时，每次调用都有自己的变量。
    feedback: 你让 {recursive} 的各次调用共用了一个{frame}。每次调用都有自己的{frame}，栈中同时有 {times} 个。
    hint: 栈中的{frame}属于一个过程，还是属于一次调用？
  reference-holds-value:
    title: 认为传地址的形参单元存放实参的值
    feedback: 你写的是实参的值。{label} 采用{by_reference}方式，其单元中存放的是地址 {right}。
    hint: 采用{by_reference}方式的形参，其单元中存放什么？
  deepest-is-peak:
    title: 认为调用最深时占用空间最多
    peak-stack: 你选了最长的路径，它有 {longest} 个{frame}。但各{frame}的长度不同，另一条只有 {height} 个的路径占用的单元更多。
    feedback: 你选了最长的路径。它的 {longest} 个{frame}共占 {its_cells} 个单元，而另一条路径的 {height} 个却占 {peak} 个单元。
    hint: 各{frame}的长度并不相同。
  links-kept:
    title: 静态分配时仍计入链所占的单元
    feedback: 你按栈式分配计算了头部。静态分配的{frame}只需要{return_address}。
    hint: 地址固定的{frame}还需要链吗？
  fresh-frame-for-each-call:
    title: 静态分配时仍为每次调用新建活动记录
    feedback: 这是栈式分配时的输出。此处 {recursive} 只有一个{frame}，内层调用会覆盖外层调用的形参和变量。
    hint: 内层调用返回时，该过程的单元中留下的是什么？
  link-to-caller:
    title: 让静态链指向调用者
    feedback: "{label} 是{static_link}，你让它指向了调用者。它应存放 {routine} 的直接外层的基址 {right}。"
    hint: 被调用的过程是在哪个过程中声明的？
  links-swapped:
    title: 把两条链填反
    feedback: 你把两条链填反了。{dynamic_link}指向调用者，{static_link}指向直接外层。
    hint: 核对头部各单元的顺序。
  link-holds-own-base:
    title: 把新的基址存入动态链
    feedback: 你在{dynamic_link}中填了本{frame}的基址。它保存的是调用者的基址，所以 {label} 应为 {right}。
    hint: 返回时要把什么值恢复到 `current` 中？
  parameters-reversed:
    title: 形参的存放顺序颠倒
    feedback: 你把 {routine} 的形参顺序放反了，{label} 应为 {right}。
    hint: 哪个形参的地址最低？
