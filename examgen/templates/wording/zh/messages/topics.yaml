# generator/topics/__init__.py
kind of {topic} called: 属于{topic}的题型

# generator/topics/access_link/draw.py
the statement at the stop uses no non-local variable: 暂停点处的语句没有用到非局部变量

# generator/topics/access_link/formula.py
no routine uses a non-local variable from a frame whose variables all take one cell: 没有哪个过程用到这样的非局部变量：它所在活动记录中的变量都只占一个单元
the question needs a stop at which a routine that was called by its name is running: 这道题需要一个暂停点，且此时正在运行的过程是直接用名字调用的

# generator/topics/access_link/problem.py
no routine is running at the stop: 暂停点处没有正在运行的过程

# generator/topics/activation/recursions.py
the run makes {count} calls, and a tree may have {most}: 程序共有{count}次调用，而活动树最多容纳{most}次
no integer parameter tells the calls of {routine} apart: 没有哪个整型形参能区分{routine}的各次调用
no routine has two frames on the stack when it is deepest: 栈最深时，没有哪个过程有两个活动记录

# generator/topics/c_memory/addresses.py
"compilers differ on whether the const {name} on line {line} takes memory. Use #define": "第{line}行的 const 量{name}是否占用内存，各编译器的做法不一。请改用 #define"
the question does not give the size of {type}. Use char, short, int or long: 题目没有给出{type}的大小。请改用 char、short、int 或 long

# generator/topics/c_memory/call_frame.py
it needs a stop, in the function whose frame is to be asked about: 需要在所问栈帧的函数中设一个暂停点
the stop is outside every function: 暂停点不在任何函数内
the parameters of main are not read. Write main(void): 不支持 main 的形参。请写成 main(void)
"{function} has no local variable in its frame": "{function}的栈帧中没有局部变量"
the size of {name} is known only at run time. Give it a constant bound: "{name}的大小要到运行时才能确定。请给它常量长度"

# generator/topics/c_memory/data.py
"the question's rules do not settle what the string on line {line} takes: {reason}": 按题目的规则无法确定第{line}行的字符串占多少空间：{reason}
the program has no string literal, global or static local: 程序中没有字符串字面量、全局变量或静态局部变量

# generator/topics/c_memory/pointers.py
no function that runs has a pointer among its parameters: 实际执行的函数都没有指针形参

# generator/topics/c_memory/runs.py
the answer is a list of whole numbers. Print each with %d, apart from the next and from other digits: 答案是一列整数。请用 %d 输出每个数，并与下一个数及其他数字隔开
the program prints no number: 程序没有输出任何数
the answer depends on the sizes of types, which the question does not give: 答案与类型的大小有关，而题目没有给出这些大小
its worked solution would have {rows} rows, and the limit is {most}. Make fewer calls: 解答将有{rows}行，而上限是{most}行。请减少调用次数

# generator/topics/c_memory/static_local.py
no function that runs has a static local: 运行到的函数都没有静态局部变量

# generator/topics/call_sequence/problem.py
the stack must hold {least} to {most} frames at the stop: 暂停点处栈中必须有{least}至{most}个活动记录
the last call before the stop does not name its routine: 暂停点之前的最后一次调用不是直接用过程名调用的

# generator/topics/closure/binding.py
every part asks what the program prints, and it does not end: 每个小题问的都是程序的输出，而程序不会结束
the program calls no routine through a parameter: 程序没有通过形参调用任何过程
"the program does not run under every binding: {cause}": 程序并非在每种绑定方式下都能运行：{cause}
the program does not print something different under each binding: 程序在各种绑定方式下的输出并非各不相同

# generator/topics/closure/environments.py
it keeps {count} environments, and a solution can draw {most}: 它保留了{count}个环境，而解答至多能画{most}个
its solution would take {count} steps, and the limit is {most}: 解答将有{count}步，而上限是{most}步

# generator/topics/closure/escape.py
the question is about the whole run, and takes no stop: 这道题问的是整个运行过程，不能设暂停点
no closure uses a variable after its call or block has ended, or one that has changed since: 没有闭包用到所在调用或分程序已结束的变量，也没有闭包用到此后被修改过的变量

# generator/topics/closure/parameter.py
no routine that was called through a parameter is running at the stop: 暂停点处没有正在运行的、通过形参调用的过程

# generator/topics/closure/suitability.py
the program must be in JavaScript: 程序必须用 JavaScript 编写
nothing calls {routine}, so JavaScript would not run it: 没有任何地方调用{routine}，JavaScript 不会运行它
the ... on line {line} could stand for anything: 第{line}行的 ... 含义不确定
the program prints no value: 程序没有输出任何值
the text {text}: 文字{text}
line {line} prints {printed}, and the question asks for whole numbers: 第{line}行输出了{printed}，而题目问的是整数
its output has a number in a label, or a value with no space before it: 输出的说明文字中含有数字，或者某个值的前面没有空格

# generator/topics/display/entries.py
no two frames at the stop have the same depth, so no entry is saved: 暂停点处没有嵌套深度相同的两个活动记录，因此没有表项被保存

# generator/topics/display/fetches.py
the program reads no simple non-local variable: 程序没有读取任何非局部的简单变量

# generator/topics/display/picking.py
fewer than two calls are in progress at the stop: 暂停点处尚未返回的调用不足两个
no call that names its routine is in progress at the stop: 暂停点处没有尚未返回的、直接用过程名的调用

# generator/topics/display/programs.py
a parameter is passed by name, and courses differ on what its use does to the display: 有形参按传名方式传递，而使用它时 display 表如何变化，各课程的讲法不一

# generator/topics/dynamic_array/access.py
the stop is not an assignment to an element of a semi-dynamic array of two or more dimensions: 暂停点处不是对二维或更高维半动态数组元素的赋值
the assignment at the stop is never completed: 暂停点处的赋值始终没有完成

# generator/topics/dynamic_array/allocation.py
no routine with 1 to {most} semi-dynamic arrays has two frames on the stack at the stop: 暂停点处，没有哪个含 1 至{most}个半动态数组的过程在栈中有两个活动记录

# generator/topics/dynamic_array/declared.py
the array must have two or three dimensions, all in one pair of brackets: 数组必须是二维或三维的，且各维写在同一对方括号内
the bounds must not use {base}, i, j or k, or spell one name in two ways: 上下界中不能使用{base}、i、j 或 k，同一个名字也不能有两种写法

# generator/topics/dynamic_array/own.py
the stop is not an assignment to an element of an array that it names: 暂停点须设在给数组元素赋值的语句上，如 a[i] := 1
"{name} stands for an array that lies elsewhere. Stop where an array is used by its own name": "{name}代表的数组存放在别处。请把暂停点设在用数组本名访问它的地方"

# generator/topics/dynamic_array/placement.py
a parameter takes more than one cell: 有形参占用不止一个单元

# generator/topics/frame_layout/cells.py
fewer than {count} variables have been used by the time of the stop: 到暂停点为止用到的变量不足{count}个

# generator/topics/frame_layout/frames.py
the program has no routine: 程序中没有过程
the size of {name} is not known before the run: "{name}的大小在运行前无法确定"
"{name} is not a variable that is passed by value or by reference": "{name}不是按传值或传地址方式传递的变量"
the program has no statement: 程序中没有语句
a value reaches {limit}: 有的值达到了{limit}

# generator/topics/frame_layout/grid.py
the program uses {what}, and the grid holds only integers: 程序用到了{what}，而图中只能填写整数
"{name} takes two cells for one number": "{name}的一个数要占两个单元"

# generator/topics/frame_layout/offsets.py
no routine that is running at the stop uses an array of its own: 暂停点处正在运行的过程都没有用到自己的数组

# generator/topics/frame_layout/static.py
with fixed frames the program fails or never ends: 活动记录静态分配时，程序会出错或不会结束
fixed frames do not change what the program prints: 活动记录静态分配时，程序的输出不变
the program prints something other than numbers: 程序输出了数以外的内容
no routine is called while it is running: 没有哪个过程在运行期间再次被调用

# generator/topics/frame_layout/whole_run.py
the program must make from 2 to {most} calls: 程序必须进行 2 至{most}次调用

# generator/topics/garbage_collection/compact.py
there is no garbage when the collector runs: 回收时堆中没有垃圾

# generator/topics/garbage_collection/generational.py
"it needs both old and young objects. List the old ones in a line such as 'old: A, B'": "老年代和新生代都要有对象。请用“old: A, B”这样的一行列出老年代对象"

# generator/topics/garbage_collection/own.py
it must allocate from 2 to {most} objects before the stop, and allocates {count}: 暂停点之前应分配 2 至 {most} 个对象，而它分配了 {count} 个
line {line} frees memory, which is the collector's job: 第 {line} 行自行释放了内存，而这应由回收器来做
line {line} allocates an object of no size: 第 {line} 行分配了大小为 0 的对象
at the stop, something other than a pointer variable leads into the heap: 在暂停点处，除指针变量之外还有别的东西指向堆
at the stop, no variable points into the heap: 在暂停点处，没有变量指向堆
there may be at most {most} roots, and as many pointers in an object: 根的个数和每个对象中指针的个数都不能超过 {most}
a pointer leads into the middle of the object from line {line}: 有指针指向第 {line} 行所分配对象的内部

# generator/topics/garbage_collection/scene.py
no object can be reached when the collector runs: 回收时没有任何可达的对象

# generator/topics/parameter_passing/jensen.py
no argument of the first call changes its value in up to {most} uses: 第一次调用的各个实参，在至多{most}次使用中值都没有变化

# generator/topics/parameter_passing/problem.py
no call with arguments is the first under every mode: 没有哪个带实参的调用在每种传递方式下都是第一个
the program has a function, so its output might depend on the order of evaluation: 程序中有函数，输出可能与求值顺序有关
"the program fails when it passes {mode}: {cause}": 参数采用{mode}方式时程序出错：{cause}
"{mode}, the program prints nothing": 参数采用{mode}方式时程序没有输出
the program itself says how a parameter is passed: 程序自己规定了某个参数的传递方式
"{parameter} is a routine, to which the modes do not apply": "{parameter}是过程，这些传递方式对它不适用"
the program prints the same {one} and {other}: 参数采用{one}和{other}两种方式时，程序的输出相同
"{routine} is not declared in the main program": "{routine}不是在主程序中声明的"
the program fails when {parameter} is passed by result: "{parameter}按结果传递时程序出错"

# generator/topics/scope/binding.py
static and dynamic scope agree on every name: 每个名字在静态作用域和动态作用域下的绑定都相同
static and dynamic scope agree on every name on line {line}: 第{line}行的每个名字在静态作用域和动态作用域下的绑定都相同

# generator/topics/scope/output.py
the program prints the same under static and dynamic scope: 程序在静态作用域和动态作用域下的输出相同
the program prints nothing under one of the two scope rules: 程序在其中一种作用域规则下没有输出

# generator/topics/scope/searches.py
the program does not run to its end under dynamic scope: 程序在动态作用域下不能运行到结束
"{parameter} is passed neither by value nor by reference": "{parameter}既不是传值的，也不是传地址的"
the program passes a routine, so its meaning depends on the binding rule too: 程序把过程作为参数传递，因此其含义还与绑定规则有关

# generator/topics/storage_class/classify.py
no variable exists at line {line}: 第{line}行处不存在任何变量
"C and C++ differ on whether the const {constant} is a constant bound. Use #define": "const 量{constant}能否算作常量长度，C 和 C++ 的规定不同。请改用 #define"

# generator/topics/storage_class/lifetime.py
the library is free to choose whether the realloc on line {line} moves its block: 第{line}行的 realloc 是否移动内存块，由库自行决定
at the stop, only a half-evaluated expression holds a block. Give that block a variable first: 暂停点处，有一个内存块只被尚未求完值的表达式持有。请先把它赋给一个变量
"{count} blocks are allocated before the stop, and the limit is {most}": 暂停点之前分配了{count}个内存块，而上限是{most}个
at line {line}, no block has been allocated and no pointer in scope has a value: 第{line}行处还没有分配任何内存块，作用域内的指针也都没有值

# generator/topics/storage_class/moment.py
a pointer points at a value that has no name. Put that value in a variable: 有指针指向没有名字的值。请把这个值放进变量
put the stop after the realloc on line {line}: 请把暂停点设在第{line}行的 realloc 之后
it needs a stop, or a last line 'return 0;' in main: 需要一个暂停点，或者让 main 以“return 0;”一行结尾

# generator/topics/storage_class/region.py
no variable can be named on line {line}: 第{line}行处没有可以引用的变量

# generator/topics/storage_class/things.py
it needs a stop, in the function whose variables are to be asked about: 需要在所问变量的函数中设一个暂停点

# generator/topics/struct_layout/own.py
no function has a local variable that is such a struct, or an array of them: 没有哪个函数的局部变量是这样的结构体或其数组
the question is about C's rules of layout, so write the struct in C: 这道题考查 C 语言的布局规则，请用 C 语言写结构体
on this target, write unsigned long long or long long for size_t and its like: 在这个目标平台上，请把 size_t 之类的类型写成“unsigned long long”或“long long”
the program defines no struct with a tag or a typedef name: 程序没有定义带标签或 typedef 名的结构体
two structs have the same name: 有两个结构体同名
"there is no struct '{name}'. Choose from: {names}": 没有结构体“{name}”。可选：{names}
"{record} needs two members or more": "{record}至少要有两个成员"
"{record} takes more than {most:,} bytes": "{record}超过了{most:,}字节"
a struct inside {record} has no name. Give it a tag: "{record}内部有一个结构体没有名字。请给它加上标签"
declare the variables of the block on line {line} at the top of {routine}: 请把第{line}行的分程序中的变量声明在{routine}的开头
"{name} need not lie in the frame of {routine}. Make it a plain local": "{name}不一定存放在{routine}的栈帧中。请把它改成普通的局部变量"
"{name} needs a fixed size, of at most {most:,} bytes": "{name}的大小必须固定，且不超过{most:,}字节"
the struct of {name} has no name. Give it a tag: "{name}的结构体类型没有名字。请给它加上标签"

# generator/topics/struct_layout/reorder.py
"{record} has {count} members, and the limit is {most}": "{record}有{count}个成员，而上限是{most}个"
the names of two members differ only in case, which answers may ignore: 有两个成员的名字只有大小写不同，而答案可能不区分大小写
"{record} is already as small as it can be. Put a narrow member between two wide ones": "{record}已经不能再小了。请在两个宽成员之间放一个窄成员"
