title: display 表
about: 共用的 display 表、活动记录中的 display 表，及其与静态链的开销比较
kinds:
  entries:
    title: 共用的 display 表
    easy: 五至六个活动记录，无递归
    medium: 六至九个活动记录，有递归
    hard: 最后一个过程通过形参调用
    short: 只给出嵌套关系和调用链
  copied:
    title: 活动记录中的 display 表
    easy: 五至六个活动记录，无递归
    medium: 有递归，常取自快速排序、二分查找或表达式求值
    hard: 最后一个过程通过形参调用
    short: 只给出声明和调用链
  cost:
    title: display 表与静态链的开销
    easy: 快速排序、二分查找或表达式求值中的四处读取
    medium: 增加两处调用，并由访存次数推断变量
    hard: 有一个传地址的形参
    short: 只给出声明，以及一个过程对四个变量的读取次数
frame: "{number} 号"
rules:
  global: 全程序共用一张 display 表：当前过程通过 `display[k]` 所指的{frame}访问在深度 $k$ 处声明的变量。
  saving: display 表初始为空。每次调用改动一个表项，并把旧值保存在新的{frame}中，返回时恢复。
  rebuilding: 通过形参调用过程时，还要按随该过程传入的环境，重置 display 表中深度小于被调用者的各表项，返回时复原；这些表项不算作保存在新的{frame}中。
  copied: 每个{frame}都有自己的 display 表，从主程序的深度到本过程的深度各占一个单元：本过程通过 `display[k]` 所指的{frame}访问在深度 $k$ 处声明的变量。
  copying: 直接调用一个过程时，其各外层过程的表项从调用者的 display 表复制。
  frame-with-display:
    in-frame: "{frame}自基址起依次存放{header}，然后是 display 表（最外层的表项在前），其后按声明顺序存放形参和局部变量。"
    below-header: >-
      {frame}自基址起依次存放{header}，然后是 display 表（最外层的表项在前），其后按声明顺序存放局部变量。
      形参位于基址之下：各占一个单元时，偏移量依次为 -1、-2 等。
  reads: 一个编译器使用{static_link}，另一个使用 display 表。读一个链、一个表项或一个变量各算一次读内存，读到的内容不留给下次使用。找到 display 表不必读内存；过程访问自己的{frame}不经过链或 display 表；主程序的{frame}与其他{frame}同等对待。
  reference: "{by_reference}的形参单元中存放实参的地址，读该单元也算一次。"
rule-titles:
  global: display 表
  saving: 表项的保存
  rebuilding: 通过形参的调用
  copied: "{frame}中的 display 表"
  copying: 表项的复制
  frame-with-display: 含 display 表的{frame}
  reads: 读内存的次数
  reference: 传地址的形参
entry:
  own: "{entry} 对应 {target} 自己的深度，指向 {at} 号{frame}。"
  enclosing: "{inner} 在 {target}（深度 {level}）中声明，且是在其 {at} 号活动期间被调用的，故 {entry} 指向 {at} 号。"
  passed: "{inner} 是通过形参调用的，应在随它传递的环境中运行，即 {target}（深度 {level}）的 {at} 号{frame}，故 {entry} 指向 {at} 号。"
fetches:
  program: 只考虑下列各处对变量的读取（不计赋值）：{uses}。
  sketch: 在一次调用中，{user} 读取各变量的次数为：{uses}。
fetch:
  program: "{use}"
  sketch: "{name} {times} 次"
  twice: "{name} 2 次"
  local: "{use} 属于 {user} 自己，无须查找{frame}。"
  through: 还要读形参单元，得到实参的地址。
  sum: 连同读取值本身，共 {reads} 次。

parts:
  display:
    title: display 表的内容
    prompt: "{number} 号{frame}位于栈顶时，{first} 至 {last} 分别指向几号{frame}？"
    solution: &outward "{routine} 可以访问自己及各外层过程的变量，所以 display 表中要有它们各自的{frame}。由内向外："
    brief: 该时刻 display 表各项所指的编号，最外层在前。
  saved-entries:
    title: 活动记录中保存的表项
    prompt: "{savers} 号{frame}中保存的旧表项{count||分别}指向几号{frame}？"
    solution: 调用时必须让被调用者所在深度的表项指向新的{frame}；同一深度较早的{frame}以后还要用到该表项，所以保存的正是它的旧值。
    step: "{routine}（{number} 号）的深度为 {depth}，调用之前 {last} 指向 {saved} 号。"
    brief: 所列各{frame}中保存的表项所指的编号。
  restored-display:
    title: 返回后的 display 表
    prompt: 此后，{number} 号{frame}重新位于栈顶时，{first} 至 {last} 分别指向几号{frame}？
    solution: "{routine} 继续执行时，display 表应与它发出调用前相同，所以各次返回按与调用相反的顺序恢复表项："
    restores: "{routine}（{number} 号）返回，{last} 重新指向 {saved} 号{frame}。"
    empties: "{routine}（{number} 号）返回，{last} 重新为空。"
    rebuilt: 深度更小的各表项也恢复为调用前的值。
    brief: 返回之后 display 表各项所指的编号，最外层在前。
  earlier-display:
    title: 较早活动记录的 display 表
    prompt: &in-frame "{number} 号{frame}中的 {first} 至 {last} 分别指向几号{frame}？"
    solution: *outward
    brief: 所问{frame}中 display 表各项所指的编号，最外层在前。
  top-display:
    title: 栈顶活动记录的 display 表
    prompt: *in-frame
    solution: *outward
    brief: 栈顶{frame}中 display 表各项所指的编号，最外层在前。
  entries-copied:
    title: 调用时复制的表项数
    prompt: 考虑{calls}，各从调用者的 display 表复制几项？
    label: "{caller} 调用 {callee}"
    solution: 被调用者的各外层过程都已在调用者的 display 表中，这些表项可以复制；只有指向新{frame}的一项是新的。
    step: 连同主程序在内，{callee} 有 {copied} 个外层过程，故 {caller} 复制 {copied} 项。
    brief: 按试卷上的顺序，各调用复制的表项数。
  offsets:
    title: 表项与变量的偏移量
    prompt: 对于{use}，{user} 要先读自己{frame}中的一个 display 表项。该表项的偏移量是多少？{name} 在其所在{frame}中的偏移量是多少？
    entry: 表项
    solution: 这里的 {name} 属于 {owner}（深度 {m}），故 {user} 读取 {entry}。它是 {header} 个头部单元之后的第 {position} 项，偏移量为 {cell}。{where}
    first: 在 {owner} 的{frame}中，{name} 位于头部单元和 {position} 个 display 表项之后，偏移量为 {at}。
    after: 在 {owner} 的{frame}中，{name} 位于头部单元、{position} 个 display 表项以及 {before} 之后，偏移量为 {at}。
    below: "{name} 是形参，位于基址之下，偏移量为 {at}。"
    brief: 先写 display 表项的偏移量，再写变量的偏移量。
  chain-reads:
    title: 用静态链时的访存次数
    prompt: 用{static_link}时，上述各变量每读取一次，分别要读几次内存？
    step: "{user}（深度 {n}）沿{static_chain}前进 {links} 步，找到 {owner}（深度 {m}）的 {name}。"
    brief: 按试卷上的顺序，用{static_link}时各次读取的读内存次数。
  display-reads:
    title: 用 display 表时的访存次数
    prompt: 用 display 表时，上述各变量每读取一次，分别要读几次内存？
    step: "{user} 读 {entry}，找到 {owner} 的 {name}。"
    brief: 按试卷上的顺序，用 display 表时各次读取的读内存次数。
  total-reads:
    title: 访存的总次数
    prompt:
      program: 在程序的整个运行过程中，仅上述各处读取，用{static_link}时一共要读几次内存？用 display 表时呢？
      sketch: 上述读取用{static_link}时一共要读几次内存？用 display 表时呢？
    solution: 每读取一次都要付出相应的开销。用{static_link}时，每向外一层读一次；用 display 表时，非局部的{frame}无论多远都只读一次。然后再读变量本身。
    chain: "{static_link}"
    display: display 表
    use: 读取
    times: 次数
    total: 合计
    brief: 先写用{static_link}时的总次数，再写用 display 表时的总次数。
  call-reads:
    title: 调用时的访存次数
    prompt: 考虑{calls}。为求出被调用者的{static_link}，各要读几次内存？为维护 display 表，每个调用从进入到返回共读几次？只统计对{static_link}和 display 表项的读操作；表项每从一处复制到另一处算读一次，空表项也不例外。
    by-chain: "{caller} 调用 {callee}（{static_link}）"
    by-display: "{caller} 调用 {callee}（display 表）"
    links: "{caller}（深度 {na}）调用 {callee}（深度 {nb}），要读 {d} 次{static_link}才能到达 {callee} 的直接外层过程的{frame}。"
    global: 用 display 表时，调用时读旧表项，返回时读保存的表项，共 2 次。
    copied: 用 display 表时，调用时读取要复制的 {copied} 个表项，返回时不必读。
    brief: 对每个调用，先写用{static_link}时的次数，再写用 display 表时的次数。
  fetched-variable:
    title: 由访存次数推断变量
    prompt: 在 {routine} 的过程体中新增一条语句，读取某个整型变量{parameters|或形参|}（不是数组元素），用{static_link}时要读 {reads} 次内存。写出所有可能的名字，用逗号分隔。
    solution: 读取值本身用去一次，其余 {links} 次用于寻址。只有 {routine} 可见的名字才符合条件，且内层声明会遮蔽外层的同名声明。
    step: "{name} 属于 {owner}，需前进 {links} 步。"
    reference: "{name} 属于 {owner}，需前进 {links} 步，还要读形参单元得到实参的地址。"
    brief: 所有符合条件的名字，顺序不限。

mistakes:
  indexed-by-call-depth:
    title: 把调用层数当作 display 表的下标
    feedback: >-
      你按栈中的位置给表项编了号。display 表的下标是嵌套深度：{routine} 在 {number} 号{frame}中运行时，{label} 对应深度为 {level} 的 {target}，
      指向 {right} 号{frame}。
    hint: 表项的下标是程序正文中的嵌套深度，而不是调用的层数。
  oldest-frame:
    title: 把表项指向过程最早的活动记录
    feedback: 你取了 {target} 最早的{frame}。它有多个活动，而 {number} 号{frame}属于较晚的那个，所以 {label} 指向 {right} 号，而不是 {wrong} 号。
    hint: 有一个过程在栈中有两个{frame}。它的第二次调用对本深度的表项有何影响？
  not-rebuilt:
    title: 通过形参调用时未重建 display 表
    feedback: >-
      你让 {label} 仍指向该深度最新的 {wrong} 号{frame}。作为参数传递的过程在随它传递的环境中运行，
      所以对 {routine} 而言，该表项应指向 {target} 的 {right} 号{frame}。
    hint: 有一个过程是通过形参调用的。它的外层过程是哪些？
  not-restored:
    title: 返回时未恢复表项
    call-reads: 你只算了调用。返回时还要读出保存的表项以便恢复，共 2 次。
    feedback: 你让 {label} 仍指向已经出栈的 {wrong} 号{frame}。每次返回都要恢复调用时保存的表项，所以它重新指向 {right} 号。
    hint: 返回时如何处理{frame}中保存的表项？
  caller-saved:
    title: 把调用者的活动记录当作保存的表项
    feedback: 你写的是调用者，即{dynamic_link}。{number} 号{frame}的深度为 {depth}，保存的是 {last} 的旧值，它指向 {right} 号。
    hint: 调用时保存的是即将被覆盖的那个表项。
  static-link-saved:
    title: 把外层的活动记录当作保存的表项
    feedback: 你写的是直接外层的{frame}，即{static_link}。{number} 号{frame}保存的是本深度表项 {last} 的旧值，它指向 {right} 号。
    hint: 保存的表项所指的{frame}，与保存它的{frame}深度相同。
  whole-display-copied:
    title: 复制调用者的整个 display 表
    feedback: 你复制了调用者的整张 display 表。{callee} 只需要其外层过程的表项，共 {copied} 项。
    hint: 被调用者需要调用者表中与自己同深度或更深的表项吗？
  own-entry-copied:
    title: 把指向自身的表项也算作复制
    feedback: 你数的是新 display 表的全部表项。最后一项指向新{frame}，并非复制而来，所以{call}复制 {copied} 项。
    hint: 新 display 表中哪一项不可能来自已有的表？
  indexed-by-distance:
    title: 把层差当作 display 表的下标
    feedback: 你按 {name} 的层差选取了表项。display 表的下标是声明所在的深度，所以 {user} 读 {entry}，其偏移量为 {cell}。
    hint: 下标是声明该变量的过程的嵌套深度。
  display-not-counted:
    title: 计算偏移量时漏算 display 表
    feedback: 你漏算了 display 表。{owner} 的{frame}在头部单元之后有 {position} 个表项，所以 {name} 的偏移量为 {at}。
    hint: 头部单元和变量之间还存放着什么？
  variable-not-counted:
    title: 漏算读取变量本身的一次访存
    fetched-variable: 你把 {reads} 次读内存都算作了读链，其中有一次读的是值本身。
    total-reads: 你只算了查找变量所需的次数。每次读取还要读取值本身。
    feedback: 你只算了查找变量所需的次数。加上读取{use} 的值本身，共 {right} 次。
    hint: 找到变量之后，还要读什么？
  local-through-display:
    title: 通过 display 表访问局部变量
    total-reads: 你对过程自己的变量也读了 display 表项。它们直接通过寄存器访问。
    feedback: "{use} 属于 {user} 自己，直接通过寄存器访问，不必读 display 表项。"
    hint: 过程访问自己的变量需要 display 表吗？
  each-line-once:
    title: 多次执行的语句只算一次
    feedback: 你对每处读取只算了一次。但{use} 要读取 {times} 次。
    hint: 各处读取分别进行几次？
  plus-one-forgotten:
    title: 调用时沿静态链少走一步
    feedback: 你少走了一步。{caller} 要到达 {callee} 的直接外层过程，需沿{static_chain}前进 {d} 步。
    hint: 被调用者的{static_link}指向其直接外层过程。该过程的深度是多少？
  reference-not-followed:
    title: 对传地址的形参未作间接访问
    fetched-variable: 你把{by_reference}的形参当成了普通变量。其单元中存放的是地址，读取还要再读一次。
    total-reads: 你只读到{by_reference}的形参单元为止。其中存放的是地址，读取还要再读一次。
    feedback: "{name} 是{by_reference}的形参，其单元中存放的是地址，读取还要再读一次，共 {right} 次。"
    hint: "{by_reference}的形参单元中存放的是什么？"
