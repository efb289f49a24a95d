# model/stack/blocks.py
the memory allocated on line {line}: 第{line}行分配的内存
a temporary value: 临时值
the string {name}: 字符串{name}
"this uses a dangling pointer: {block} was freed on line {line}.": 这里使用了悬垂指针：{block}已在第{line}行被释放。
it no longer exists: 它已不存在
its block has ended: 它所在的程序块已经结束
"{name} has returned": “{name}”已经返回
"this uses a dangling pointer: it points at {block}, and {gone}.": 这里使用了悬垂指针：它指向{block}，而{gone}。
this writes to the string literal {name}, which cannot be changed.: 这里写入了字符串字面量{name}，而字面量不能修改。
this writes to {block}, which is constant.: 这里写入了{block}，而它是常量。
this goes through a null pointer.: 这里通过空指针进行访问。
bytes {first} to {last}: 第{first}至{last}字节
byte {offset}: 第{offset}字节
"out of bounds: this uses {span} of {block}, {limits}.": 越界：这里访问了{block}的{span}，{limits}。
this does arithmetic on a null pointer.: 这里对空指针做了算术运算。
"out of bounds: this moves a pointer to byte {offset} of {block}, {limits}.": 越界：这里把指针移到了{block}的第{offset}字节，{limits}。
which has {size} byte{s}: 而它只有{size}个字节
outside the field that it points into, which is bytes {first} to {last}: 超出了指针所指的域（第{first}至{last}字节）
compilers differ on whether two equal string literals have one address. Compare with strcmp.: 两个相同的字符串字面量是否共用一个地址，因编译器而异。请用 strcmp 比较。
a null pointer can only be compared for equality.: 空指针只能比较是否相等。
"these pointers are unrelated, so they have no order or distance: {one} and {other} lie apart.": 这两个指针互不相关，不能比较大小或相减：{one}和{other}是不同的对象。
these pointers are not a whole number of elements apart.: 这两个指针的间距不是元素大小的整数倍。

# model/stack/calls.py
its static link depends on where it was passed. Run the program with --stop instead: 它的静态链取决于它是从哪里传入的。请改用 --stop 运行程序
"{name} is a parameter of {owner}, so {why}.": “{name}”是“{owner}”的形参，因此{why}。
"{caller} cannot call {name}: in {owner}, that name is not a routine's.": “{caller}”不能调用“{name}”：在“{owner}”中，这个名字不是子程序名。
several blocks of {caller} declare {name}, so the chain is ambiguous.: “{caller}”的多个程序块都声明了“{name}”，因此调用链有歧义。
it is declared inside {owner}, which does not enclose {caller}: 它是在“{owner}”内部声明的，而“{owner}”不是“{caller}”的外层
"{caller} cannot call {name}, which is not visible there: {why}.": “{caller}”不能调用在该处不可见的“{name}”：{why}。
routine: 子程序

# model/stack/compiler/expressions.py
"this array is too large: memory has {most:,} cells.": 这个数组太大：内存只有{most:,}个单元。

# model/stack/convention.py
convention: 约定
the {key} needs '{cell}'.: "{key}中必须有“{cell}”。"
"'{cell}' is in the {key} twice.": “{cell}”在{key}中出现了两次。
term: 术语
a term is one line of 1 to {most} characters.: 术语只能占一行，长度为 1 到{most}个字符。

# model/stack/dynamic.py
a printed array: 输出的数组
the subscript {index} would make a property, and objects are not supported.: 下标{index}会创建一个属性，而这里不支持对象。
the length of {what} may be at most {most:,}.: "{what}的长度最多为{most:,}。"
this array holds itself, or more than {most:,} values, so it cannot be text.: 这个数组包含自身，或含有超过{most:,}个值，无法转换为字符串。
the function {name} is used as text. Is a call missing?: 函数“{name}”被当作字符串使用。是否漏写了调用？
this array is nested more than {most} deep.: 这个数组的嵌套超过了{most}层。

# model/stack/execute.py
"{name} belongs to {owner}, but the convention has no static link to reach it.": “{name}”属于“{owner}”，但本约定中没有静态链，无法访问它。
"nothing runs: there is no main, and no statement outside the functions. Name a chain with --calls.": 没有可执行的代码：既没有 main，函数之外也没有语句。请用 --calls 指定调用链。

# model/stack/heap.py
"out of memory: this needs {needed:,} bytes, and the heap has {most:,}.": 内存不足：这里需要{needed:,}个字节，而堆只有{most:,}个字节。
this frees a null pointer.: 这里释放了空指针。
this frees {block}, which was not allocated on the heap.: 这里释放了{block}，而它不是在堆上分配的。
"this frees {block} a second time: it was already freed on line {line}.": 这里再次释放了{block}：它已在第{line}行被释放。
this frees a pointer to byte {offset} of {block}, and not to its start.: 这里释放的指针指向{block}的第{offset}字节，而不是它的起始位置。
"out of memory: this needs {needed:,} cells, and there are {most:,}.": 内存不足：这里需要{needed:,}个单元，而总共只有{most:,}个。

# model/stack/instructions/calls.py
this calls through a null pointer.: 这里通过空指针进行调用。
this calls {name}, whose parameters differ in number or in mode.: 这里调用了“{name}”，但其形参的个数或传递方式不符。
this calls {name}, whose parameters or result are of other types.: 这里调用了“{name}”，但其形参或返回值的类型不符。
this calls {name}, but {owner} has returned.: 这里调用了“{name}”，但“{owner}”已经返回。
"{name} returned without setting its result.": “{name}”返回时没有设置返回值。

# model/stack/instructions/javascript.py
"{place} is used before its {binding} declaration has run.": "{place}在其{binding}声明执行之前就被使用。"
"{place} is not declared, and is not yet assigned to.": "{place}未声明，也尚未赋值。"
"{place} has no value yet.": "{place}还没有值。"
this parameter stands for an expression, so it cannot be assigned to.: 这个形参代表一个表达式，不能给它赋值。
"{place} is a const, so it cannot be assigned to.": "{place}是常量，不能给它赋值。"
"{name} is {found}, and not an array.": "{name}是{found}，不是数组。"
a {type}: "{type}类型的值"
this subscript is {found}, which names a property, and objects are not supported.: 这个下标是{found}，表示的是属性，而这里不支持对象。
"{name} has no element {index} to pass.": "{name}没有下标为{index}的元素可供传递。"
this array: 这个数组
"{name} is {found}, and not a function.": "{name}是{found}，不是函数。"
what is called here: 这里调用的对象

# model/stack/instructions/output.py
this is not a single value, so it cannot be written.: 这不是单个的值，不能输出。
the program has written more than {most:,} characters.: 程序的输出已超过{most:,}个字符。

# model/stack/instructions/places.py
"{string} is used before it has a value.": "{string}尚未赋值就被使用。"
"{string} is not a string.": "{string}不是字符串。"
the subscript {subscript} is outside the bounds 1..{length} of the string {string}.: 下标{subscript}超出了字符串{string}的范围 1..{length}。
the bounds {lower}..{upper} leave {name} with no element.: 上下界为{lower}..{upper}时，“{name}”没有任何元素。
"{name} is used before it is allocated.": “{name}”尚未分配空间就被使用。

# model/stack/instructions/variables.py
this parameter was given a pointer, so there is no whole array to assign to.: 传给这个形参的是指针，因此不能对整个数组赋值。
this parameter is passed by name and stands for an expression, so it cannot be assigned to.: 这个形参按传名方式传递，代表一个表达式，不能给它赋值。
there are more first values than the array has room for.: 初值太多，数组容纳不下。
here {place} is {held}, but it is used as {needed}.: "{place}在这里是{held}，却被当作{needed}使用。"
this parameter was given a pointer, so there is no whole array to copy.: 传给这个形参的是指针，因此不能复制整个数组。
the bytes that have been stored in {place} make no value of its type.: 存入{place}的字节不构成其类型的合法值。
" It lies in {block}.": 它位于{block}中。
", so it is a wild pointer": ，因此是野指针
"{place} is used before it has a value{wild}.{where}": "{place}尚未赋值就被使用{wild}。{where}"

# model/stack/layout.py
"{name} is too large: memory has {most:,} cells.": “{name}”太大：内存只有{most:,}个单元。

# model/stack/library/routines.py
"{name}({given}) has no value as a real.": "{name}({given}) 在实数范围内没有值。"
this assertion fails.: 这条断言不成立。
the program aborts here.: 程序在这里异常终止。
nothing comes after true.: true 没有后继。
nothing comes before false.: false 没有前驱。

# model/stack/library/strings.py
"this string has no closing '\\0': it runs off the end of {block}.": 这个字符串缺少结尾的“\0”，越过了{block}的末尾。
what is copied overlaps where it is copied to, which only memmove allows.: 复制的源区域与目标区域重叠，只有 memmove 允许这样做。

# model/stack/machine.py
the program is still running after {steps:,} steps. Does it loop for ever?: 程序执行了{steps:,}步仍未结束。是否有死循环？
never runs: 从未执行
runs only once: 只执行了一次
runs only {ran} times: 只执行了{ran}次
"the stop is never reached: this statement {times}.": 程序运行不到指定的暂停点：这条语句{times}。
the stack is {frames:,} frames deep. Does the recursion never end?: 栈中已有{frames:,}个活动记录。递归是否无法终止？

# model/stack/memory.py
"{place} has {rank} dimensions.": "{place}是{rank}维数组。"
"{place} is not an array.": "{place}不是数组。"
the subscript {subscript} is outside the bounds {lower}..{upper} of {place}.: 下标{subscript}超出了{place}的上下界{lower}..{upper}。
"{place} has no field {name}.": "{place}没有域“{name}”。"
"{name} takes {size} cells, but this value takes {given}.": "{name}占{size}个单元，而这个值占{given}个。"

# model/stack/pointers.py
the address of {place} cannot be taken.: 不能取{place}的地址。
this stands for an expression, which has no address.: 它代表一个表达式，没有地址。
"this pointer is misaligned: no {type} starts at byte {offset} of {block}.": 这个指针没有对齐：{block}的第{offset}字节不是任何{type}的起始位置。
" examgen keeps values of one type in each allocation.": examgen 在每块分配的内存中只保存一种类型的值。
this pointer takes {place} for the type {type}, but it is {held}.{limit}: 这个指针把{place}当作{type}类型，而它实际是{held}。{limit}

# model/stack/representation.py
byte {offset} of {block} is used before it has a value.: "{block}的第{offset}字节尚未赋值就被使用。"
padding, which has no value: 填充字节，没有值
part of an address, which differs from run to run: 地址的一部分，每次运行都不同
byte {offset} of {block} is {what}.: "{block}的第{offset}字节是{what}。"

# model/stack/scope.py
no routine that is running declares {name}.: 正在运行的子程序都没有声明“{name}”。

# model/stack/sequences.py
D[{address}] is unset.: D[{address}] 尚未赋值。
