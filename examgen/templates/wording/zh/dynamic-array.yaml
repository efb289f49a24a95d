title: 可变数组
about: 运行时确定上下界的数组、内情向量与数组元素的地址
kinds:
  allocate:
    title: 可变数组的空间分配
    easy: 同一过程的两个活动记录，各有两个一维数组（如筛法求素数）
    medium: 含二维表，元素占两个单元，两个活动记录之间常隔着另一个
    hard: 归并排序的辅助数组，递归三层，另有上下界为常量的数组
    short: 一个二维表在两个活动记录中的大小，以及较新的活动记录的位置
  element:
    title: 数组元素的寻址
    easy: 局部的二维表，按行存放
    medium: 经静态链访问二维表，须在两个活动记录中作出选择，按行或按列存放
    hard: 三维数组
    short: 局部二维表中一个元素的序号和地址
  formula:
    title: 数组元素的地址公式
    easy: 下界为常量，按行存放
    medium: 元素占两个单元，下界任意，按行或按列存放，并由两个地址反推数组的界
    hard: 三维数组
    short: 只给出数组声明，写出地址公式，并由两个地址反推数组的界
rules:
  bounds:
    pascal: 数组的上下界可以含有变量，在进入数组所在的过程时求值。
    c: >-
      函数可以嵌套定义。数组的上下界可以含有变量，在进入数组所在的函数时求值。
      `[l..u]` 的下标从 l 到 u，`[e]` 的下标从 0 到 e − 1。
  arrays: >-
    上下界含变量的数组在局部变量中只占一个{descriptor}，其内容依次为{fields}，每项占一个单元。
    这些数组的数据区按声明顺序放在{frame}的最后，{frame}的其余部分称为固定部分。
  field:
    address: 数据区首地址
    rank: 维数
    element-size: 每个元素所占的单元数
    bounds: 每一维的下界和上界
  order: 数组{order}。
  element: "{array} 的每个元素占{width:word}个单元，存储器按单元编址。"
  fixed-arrays: 上下界为常量的数组没有{descriptor}，整个存放在所属过程的局部变量中。
rule-titles:
  fixed-arrays: 数组
  bounds: 数组的上下界
  arrays: 半动态数组
order:
  rows: 按行存放（最后一个下标变化最快）
  columns: 按列存放（第一个下标变化最快）
shape: "{array}（{extents} 个元素）"
moment: 第 {line} 行即将给 {element} 赋值。
assigned: 第 {line} 行给 {array} 的一个元素赋值。
assigned-field: 第 {line} 行给 {array} 的某个元素的一个成员赋值，以下各问均针对该元素整体。
target:
  named: "{element} "
  traced: 第 {line} 行即将赋值的元素
when:
  named: 在程序的这次调用中
  traced: 第 {line} 行即将{hit:ordinal}次执行时
base: 设 {array} 的数据区首地址为 `base`。
split: "{general} 的地址展开后可写成 CONSPART + VARPART，其中 VARPART 是含 {subscripts} 的各项之和，CONSPART 是其余部分。"
label:
  base: 基址
  data: "{array} 的首地址"
  free-after: 分配 {array} 后的 `free`
fixed: {item: 内容, at: "{offset}", cells: 单元数, header: 头部单元, descriptor: "{array} 的{descriptor}"}
growth: {owner: "{frame}", item: 内容, at: 首地址, cells: 单元数, free: 分配后的 `free`, parameters: 实参, fixed: 固定部分}
figure:
  caption: >-
    运行栈（向上增长）。虚线箭头为{dynamic_link}；实线箭头由{descriptor}指向数据区，或为{static_link}。
    “-”表示未赋值的单元或代码地址。
  fixed: "{title}，固定部分"
  data: "{title}，数组数据区"
  cells: "{count} 个单元"
grid: "{order}时各元素的序号（从 0 开始）。带方括号的是 {element}。"

parts:
  fixed-part:
    title: 活动记录的固定部分
    brief: "{names} 的{descriptor}的偏移量，然后是 L。"
    prompt: 在 {routine} 的{frame}中，{names} 的{descriptor}的起始偏移量{count|是|各是}多少？固定部分之后第一个单元的偏移量 $L$ 是多少？
    solution: "{descriptor}的大小取决于维数，与上下界的值无关，所以各偏移量在编译时就能确定，每次调用 {routine} 都有 $L$ = {L}。"
  array-sizes:
    title: 数组数据区的大小
    brief: "{names} 的单元数：先写 {other} 号{frame}，再写 {number} 号。"
    prompt: 在 {other} 号和 {number} 号{frame}中，{names} 的数据区各占多少个单元？
    label: "{number} 号{frame}的 {array}"
    solution: 每次调用都重新计算上下界。每一维的长度为上界 − 下界 + 1，数据区的大小是各维长度与元素大小之积。
    step: "{number} 号{frame}：{array} 占 {size} 个单元。"
  first-frame:
    title: 第一个活动记录中的分配
    brief: "{other} 号{frame}的基址、{first} 的首地址、分配 {names} 后的 free。"
    prompt: 写出 {other} 号{frame}的基址、其中 {first} 的数据区首地址，以及{count|为|依次为} {names} 分配空间后 `free` 的值。
    solution: 每一项都从 `free` 所指的单元开始存放，随后 `free` 增加该项的大小。
  second-frame:
    title: 第二个活动记录中的分配
    brief: "{number} 号{frame}的基址、{first} 的首地址、分配 {names} 后的 free。"
    prompt: 写出 {number} 号{frame}的基址、其中 {first} 的数据区首地址，以及{count|为|依次为} {names} 分配空间后 `free` 的值。
    solution: "{other} 号{frame}的数据区仍在使用，所以运行栈从它之上，即地址 {end} 处继续增长。"
  descriptor:
    title: 内情向量的内容
    brief: "{descriptor}各单元的内容，顺序同试卷。"
    prompt: 在 {number} 号{frame}中，{described} 的{descriptor}各单元的内容是什么？
    solution: 它位于单元 {start} 至 {last}，记录运行时才能确定的信息：本次调用中数组是 {shape}，数据区首地址为 {address}。
    label:
      address: 数据区首地址
      rank: 维数
      element-size: 元素大小
      lower: 下界
      upper: 上界
      lower-of: 第 {dimension} 维下界
      upper-of: 第 {dimension} 维上界
  after-return:
    title: 返回后的寄存器
    brief: 先写 current，再写 free。
    prompt:
      in-frame: 建立 {number} 号{frame}的那次调用刚返回时，`current` 和 `free` 各是多少？
      below-header: 建立 {number} 号{frame}的那次调用刚返回、且调用者已弹出实参时，`current` 和 `free` 各是多少？
    solution:
      in-frame: >-
        返回时把 `free` 置为 {number} 号{frame}的基址 {base}，固定部分和数据区一并释放。
        `current` 沿{dynamic_link}恢复为 {caller} 号{frame}的基址 {current}。
      below-header: >-
        返回时把 `free` 置为 {number} 号{frame}的基址 {base}，固定部分和数据区一并释放；弹出实参后为 {free}。
        `current` 沿{dynamic_link}恢复为 {caller} 号{frame}的基址 {current}。

  descriptor-address:
    title: 内情向量的地址
    brief: 先写{frame}的基址，再写{descriptor}的地址。
    prompt: 写出第 {line} 行所用数组 {array} 的{descriptor}所在{frame}的基址，以及该{descriptor}的起始地址。
    label: "{descriptor}的地址"
    local: "{array} 是 {routine} 的局部数组，其{descriptor}就在当前{frame}中。"
    linked: "{user} 沿{static_chain}（{frame} {path}）找到 {routine} 的数组 {array}。"
    solution: "{reach}{number} 号{frame}的基址为 {base}，{descriptor}的偏移量为 {at}，故其起始地址为 {base} + {at} = {start}。"
  data-address:
    title: 数据区的首地址
    brief: 数据区的首地址。
    prompt: 第 {line} 行所用数组 {array} 的数据区首地址是多少？
    solution:
      semi-dynamic: 数据区在 {number} 号{frame}的固定部分（{L} 个单元）之上；若有先声明的数组，还要跳过其数据区：{sum} = {data}。
      fixed: "{array} 位于 {number} 号{frame}中，基址为 {base}，偏移量为 {at}，故其首地址为 {base} + {at} = {data}。"
  elements-before:
    title: 排在该元素之前的元素个数
    brief: 元素个数。
    prompt: 数组 {array} 中，{target}之前存放着多少个元素？
    solution: 被赋值的元素是 {element}，本次调用中数组是 {shapes}。某个下标每加 1，就跨过变化更快的各维，故它之前的元素个数为 {counting}。
  element-address:
    title: 元素的地址
    brief: 该元素的地址。
    prompt: "{target}的首地址是多少？"
    solution: 每个元素占{width:word}个单元：{data} + {width} × {before} = {address}。
  other-order:
    title: 改变存放次序后的地址
    brief: "{other_order}时该元素的地址。"
    prompt: 若数组改为{other_order}，{target}的首地址是多少？
    solution: 数据区首地址仍为 {data}，但它之前的元素个数变为 {counting}。每个元素占{width:word}个单元，故地址为 {address}。
  output:
    title: 程序的输出
    brief: 程序依次输出的各数。
    prompt: 写出整个程序的输出结果。
    step: "{number} 号{frame}对应的调用输出 {last}，即 **{value}**。"
    why:
      PriceList: 下标为 `i`、`j` 的元素的值是 (3`i` + 2) × `j`。
      Distances: 每个元素的值是其各下标的平方和。
      Boxes: 每个元素的值是其各下标之积。
      Paths: 首行和首列全为 1，其余元素等于其上方与左方两个元素之和，即杨辉三角。
      Transpose: "`turned` 中下标为 `i`、`j` 的元素的值是 10`j` + `i`。"
    when: 每次调用都在它发起的调用返回之后，输出自己那张表的最后一个元素。

  address-formula:
    title: 地址公式
    brief: 地址的计算公式。
    prompt: 写出 {general} 的地址公式，要求对 {routine} 的任意实参都成立。可用的符号有 {symbols}。
    solution: 各下标按变化由慢到快依次为：
    dimension: "`{subscript}` 的下界是 `{lower}`，该维的长度是 `{extent}`。"
    sum: >-
      某个下标每加 1，就跨过变化更快的各维。因此把每个下标减去下界，再乘以这些维的长度，
      相加即得 {general} 之前的元素个数。每个元素占{width:word}个单元，故地址为 {formula}。
  split-formula:
    title: 公式的不变部分与可变部分
    brief: CONSPART 和 VARPART 的表达式，用分号隔开。
    prompt: 分别写出 CONSPART 和 VARPART 的表达式，要求对 {routine} 的任意实参都成立。可用的符号有 {symbols}。
    solution: >-
      CONSPART 为 {constant}，即各下标都取 0 时的地址，只需在分配数组时计算一次。
      此后每次访问只需计算 VARPART，即 {variable}。
  conspart:
    title: CONSPART 的值
    brief: CONSPART 的值。
    prompt: "{when}，`base` 为 {base}。CONSPART 的值是多少？"
    solution: 本次调用中数组为 {shapes}，故 {constant} 的值为 {base} − {C} = {conspart}。
  varpart:
    title: VARPART 的值
    brief: VARPART 的值。
    prompt: "{when}，{target}的 VARPART 是多少？"
    solution: 代入各维长度，VARPART 为 {evaluated}。该元素是 {element}，故其值为 {varpart}。
  split-address:
    title: 由两部分求元素的地址
    brief: 该元素的地址。
    prompt: "{when}，`base` 为 {base}。{target}的地址是多少？"
    solution: "{conspart} + {varpart} = {address}。验算：从 {base} 起，它之前的元素个数为 {counting}，每个元素占{width:word}个单元。"
  inferred-bound:
    title: 由两个地址反推数组的界
    brief: 该变量的值。
    prompt: 已知在 {routine} 的某次调用（题中未给出）中，{one} 的地址为 {low}，{another} 的地址为 {high}。进入 {routine} 时 `{unknown}` 的值是多少？
    solution: 两个元素之间的距离与 `base` 无关，也与下标从几开始无关。
    apart: 二者相距 ({high} − {low}) / {width} = {apart} 个元素。
    equation: 设 `{fastest}` 所在维的长度为 $e$，则 `{slower}` 每加 1 跨过 $e$ 个元素。由 {lines} × $e$ + {steps} = {apart} 得 $e$ = {length}。
    value: 该维的长度是 `{extent}`，故 `{unknown}` 为 {value}。

mistakes:
  data-in-fixed-part:
    title: 把数组的数据区放入固定部分
    feedback: >-
      你把数组的数据紧接在{descriptor}之后存放了。偏移量必须在编译时确定，所以 {routine} 的固定部分只存放{descriptor}，
      每次调用都占 {L} 个单元，数据区在固定部分之上。
    hint: "{frame}中哪些部分的大小在编译时就能确定？"
  data-overlaid:
    title: 新活动记录覆盖了数组的数据区
    feedback: 你让新的{frame}紧接在前一个的固定部分之后，但那里存放着数组的数据。新的{frame}在数据区之上，所以应为 {right}，而不是 {wrong}。
    hint: 下一次调用发生时，`free` 指向哪里？
  extent-one-short:
    title: 每一维的长度少算 1
    feedback: 你把每一维的长度算成了上界减下界。两端都要计入，还应加 1，如 {shapes}。
    inferred-bound: 上下界都要计入，所以 `{fastest}` 所在维的长度是 `{extent}`，而由两个地址可知它等于 {length}。
    hint: 从 2 到 5 共有几个下标？
  lower-bound-ignored:
    title: 忽略数组的下界
    feedback: 你没有考虑下界。每一维的下标都从它的下界开始，如 {shapes}。
    hint: 每一维的第一个下标是多少？
  element-size-forgotten:
    title: 漏乘元素的大小
    feedback: 你按每个元素一个单元计算了，但 {array} 的每个元素占{width:word}个单元。
    hint: 一个元素占几个单元？
  rows-for-columns:
    title: 混淆按行存放与按列存放
    feedback: 这是数组{other_order}时的答案，而本题中 {array} {order}。
    other-order: 这是 {array} {order}时的地址，而本小题要求{other_order}。
    hint: 存储器中相邻的两个元素，哪个下标不同？
  other-descriptor:
    title: 误用另一活动记录中的内情向量
    feedback: >-
      你用了 {other} 号{frame}中的{descriptor}，那里是 {others}。{routine} 的每次调用都有自己的{descriptor}，
      这里应当用 {number} 号{frame}中的，即 {shapes}。
    hint: 该过程有两次调用尚未返回。这个数组属于哪一次？
  data-not-released:
    title: 返回时未释放数组的数据区
    feedback: 你只释放了固定部分。返回时 `free` 被置为该{frame}的基址 {base}，数组的数据区也随之释放。
    hint: 返回时赋给 `free` 的是什么？
stack-then: 此时栈中的{frame}自栈底起依次为：
either: "{others} 或 {last}"
