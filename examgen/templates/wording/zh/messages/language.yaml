# model/language/abi.py
target: 目标平台

# model/language/arithmetic.py
division by zero.: 除数为零。
the right operand of mod must be positive, but it is {right}.: mod 的右操作数必须为正，这里却是{right}。
"integer overflow: {value} is outside {least}..{most}.": 整数溢出：{value}超出了{least}..{most}的范围。
a number of {bits} bits can be shifted by 0 to {most} places, not by {places}.: "{bits}位的数只能移 0 到{most}位，不能移{places}位。"
shifting it left: 左移
shifting it right: 右移
"{value} is negative, and the language does not say what {way} gives.": "{value}是负数，语言没有规定把它{way}的结果。"
there is no character with the code {code}.: 没有编码为{code}的字符。
an element of this array is used before it has a value.: 这个数组的某个元素尚未赋值就被使用。
"/ gives the fraction {quotient:g} where an integer is needed: write 'div' for the quotient.": 这里需要整数，而 / 得到小数{quotient:g}：求整数商请用“div”。
"overflow: {value} is outside {least}..{most}.": 溢出：{value}超出了{least}..{most}的范围。
"overflow: this real is too large for its type.": 溢出：这个实数超出了其类型的范围。

# model/language/braces/declarators.py
there is no type {words} here.: 这里没有类型“{words}”。
a struct needs at least one member.: 结构体至少要有一个成员。
"a struct holds only data: no functions, references or static members.": 结构体只能包含数据，不能包含函数、引用或静态成员。
bit-fields are beyond the C that is read.: 位域不在支持的 C 语言范围内。
this array is too large.: 这个数组太大。
only a parameter or a variable can be a reference.: 只有形参或变量可以是引用。
an array may have at most {most} dimensions.: 数组最多只能有{most}维。
only an array's first size may be left out.: 数组只有第一维的长度可以省略。
define this type in a declaration of its own.: 请用单独的声明来定义这个类型。

# model/language/braces/effects.py
"{name} is not a type, so this statement does nothing.": “{name}”不是类型，因此这条语句不起作用。
this statement does nothing.: 这条语句不起作用。

# model/language/braces/expressions.py
reads input, and a program here has none. Assign the values instead.: 用于读取输入，而这里的程序没有输入。请改为直接赋值。
works with files, and a program here has none. Write with printf.: 用于文件操作，而这里的程序没有文件。请用 printf 输出。
would make the result differ from run to run.: 会使每次运行的结果不同。
is beyond the C that is read.: 不在支持的 C 语言范围内。
"has no value here: main is given no arguments.": 在这里没有值：main 不接收实参。
"is read only as a statement: what it returns cannot be used.": 只能用作语句，不能使用它的返回值。
"{name} {absence}": “{name}”{absence}
only a variable, an element, a field or `*p` can be assigned to.: 只能给变量、数组元素、成员或 `*p` 赋值。
"{name} is constant, so nothing can be assigned to it.": “{name}”是常量，不能给它赋值。
a parameter cannot be void.: 形参的类型不能是 void。
"{name} is copied, so it needs a size.": “{name}”需要复制，因此必须给出长度。

# model/language/braces/headings.py
"'{phrase}' is not a way of passing a parameter.": “{phrase}”不是参数传递方式。
a parameter cannot be '{word}'.: 形参不能用“{word}”修饰。
give a parameter a mode word or a &, but not both.: 形参的传递方式关键字和 & 只能写一个。
variadic functions, which take any number of arguments, are beyond the C that is read.: 参数个数可变的函数不在支持的 C 语言范围内。
a body needs a heading such as `int f(int n)` before it.: 函数体前面需要有首部，如 `int f(int n)`。
expected ';' after the call, but found '{'.: 调用之后应为“;”，却遇到了“{”。
between a heading and its body, each parameter is declared once, and no more.: 在首部与函数体之间只能声明形参，且每个形参只声明一次。

# model/language/braces/literals.py
this number is too large for its type.: 这个数超出了其类型的范围。
"there is no long double here: leave out the L.": 这里不支持 long double，请去掉 L。
this is not a number as C writes one.: 这不是 C 语言中合法的数。
this number is too large for any of C's integer types.: 这个数超出了 C 语言所有整数类型的范围。
"single quotes hold one character of one byte: put text between double quotes.": 单引号内只能有一个单字节字符，字符串请用双引号。
the escape {escape} has no meaning here.: 转义序列{escape}在这里没有意义。

# model/language/braces/lookalikes.py
is this a call of {name}? Then leave out the word before it.: 这是对“{name}”的调用吗？如果是，请去掉它前面的单词。
this declares a routine {name} that nothing calls. If that is meant, give it a type.: 这里声明了子程序“{name}”，却没有任何地方调用它。如果确是声明，请写出它的类型。
"'{name}' is neither a type nor a word that starts a statement.": “{name}”既不是类型，也不是语句开头的关键字。
these parameters differ from those in the definition of {name}.: 这些形参与“{name}”定义中的形参不一致。

# model/language/braces/macros.py
a program may have at most {most:,} words and signs.: 程序最多只能有{most:,}个单词和符号。
"nothing uses {name}, so this code would not run. A #define stands alone on its line.": “{name}”没有被使用，因此这段代码不会执行。#define 应独占一行。
macros are nested more than {most} deep here.: 这里的宏嵌套超过了{most}层。
the arguments of {name} are never closed.: “{name}”的实参表缺少右括号。
the macro {name} takes {wanted} arguments, but is given {given}.: 宏“{name}”需要{wanted}个实参，却给了{given}个。
the macros grow to more than {most:,} words and signs.: 宏展开后超过了{most:,}个单词和符号。
"#{word} is not read. Keep only the lines that are to be compiled.": "不支持 #{word}。请只保留需要编译的行。"
"only #include, #define and #undef can be read, each alone on its line.": "只支持 #include、#define 和 #undef，且每条须独占一行。"
"a macro cannot use # or ## here.": "这里的宏不能使用 # 或 ##。"
a macro's parameters must be names, and their number must be fixed.: 宏的形参必须是名字，且个数固定。

# model/language/braces/outermost.py
there is no program here.: 这里没有程序。
"{name} is the main program already.": “{name}”已经是主程序了。
this statement is outside {name}, so it is unclear which of them runs.: 这条语句在“{name}”之外，无法确定应执行哪一个。

# model/language/braces/output.py
printf needs a format in quotes first, such as "%d".: printf 的第一个实参必须是带引号的格式串，如 "%d"。
this format takes {wanted} value{s}, but is given {given}.: 这个格式串需要{wanted}个值，却给了{given}个。

# model/language/braces/printer/declarators.py
the type {name}: "{name}类型"

# model/language/braces/printer/expressions.py
"'mod', which is never negative,": 结果总是非负的“mod”

# model/language/braces/printer/statements.py
a range of labels: 标号范围

# model/language/braces/reader.py
"'goto' is beyond the C that is read. Use a loop, 'break' or 'return'.": “goto”不在支持的 C 语言范围内。请改用循环、“break”或“return”。
a union is beyond the C that is read.: 联合体不在支持的 C 语言范围内。
"FILE is beyond the C that is read: a program has no files.": FILE 不在支持的 C 语言范围内：这里的程序没有文件。
a type: 类型
a character: 字符
"'{token}' belongs to C++ or Java, and is beyond the C that is read.": “{token}”属于 C++ 或 Java，不在支持的 C 语言范围内。
this comment is never closed.: 这段注释没有结束。
"'new' takes no first value here. Assign one in the next statement.": 这里的“new”不能带初值，请在下一条语句中赋值。

# model/language/braces/scopes.py
"{name} is already declared in this block.": “{name}”在这个程序块中已经声明过。

# model/language/braces/semicolons.py
does a statement end here? Put ';' after it, or join this line and the next.: 语句在这里结束吗？请在其后加“;”，或把这一行与下一行合并。

# model/language/braces/sequencing.py
this changes a variable and uses it again, in an order C leaves undefined.: 这里既修改又使用了同一个变量，而 C 语言没有规定二者的先后次序。

# model/language/braces/survey.py
a program may have at most {most:,} names, numbers, operators and statements.: 程序中的名字、数、运算符和语句合计最多只能有{most:,}个。

# model/language/braces/translator.py
blocks are nested more than {most} deep here.: 这里的程序块嵌套超过了{most}层。
a parameter of {name} has no name.: “{name}”有一个形参没有名字。
a label must stand directly inside the braces of a switch.: 标号必须直接写在 switch 的花括号内。
declare these variables before the loop.: 请在循环之前声明这些变量。
put braces around the statements of this case.: 请用花括号把这个分支的语句括起来。
this stands before the first case, so it would never run.: 这段代码位于第一个 case 之前，永远不会执行。

# model/language/braces/variables.py
this declares nothing.: 这条声明没有声明任何名字。
a global variable must be declared outside the routines.: 全局变量必须在子程序之外声明。
a type has no first value.: 类型不能有初值。
"{name} needs a type that has values, or a list of parameters.": “{name}”需要一个有值的类型，或者一个形参表。
"{name} needs a size.": “{name}”需要给出长度。
"{name} is extern, but this file defines no global of that name.": “{name}”声明为 extern，但本文件没有定义同名的全局变量。
an outer block's {name} hides the global, which extern cannot undo here.: 外层程序块中的“{name}”遮蔽了全局变量，这里不能用 extern 取消遮蔽。
a reference is given its variable at once, as in `int &{name} = x;`.: 引用必须在声明时绑定到变量，如 `int &{name} = x;`。
another routine may mean this reference by {name}. Use a pointer.: 其他子程序中的“{name}”可能指这个引用。请改用指针。

# model/language/dialect.py
this: 它
an integer: 整数
a real: 实数
a Boolean: 布尔值
no value: 空类型
an array: 数组
a string: 字符串
a struct: 结构体
a record: 记录
"{record} {tag}": "{record}“{tag}”"
a pointer: 指针
parameter: 形参
a procedure with {parameters}: 有{parameters}的过程
a function with {parameters}: 有{parameters}的函数
a value: 值
of type {type}: "{type}类型"
the type {type}: "{type}类型"
of another type that is written alike: 写法相同的另一种类型
expected {expected}, but this is {this}.: 这里应为{expected}，实际却是{this}。
no {noun}s: 0 个{noun}
"{number} {noun}{s}": "{number}个{noun}"

# model/language/foreign.py
Scheme, Racket or Lisp: Scheme、Racket 或 Lisp
Java or C#: Java 或 C#
ML (Standard ML or OCaml): ML（Standard ML 或 OCaml）
this looks like {language}, which is not read. Write it in Pascal, C, JavaScript or pseudo-code.: 这段程序像是{language}，不支持这种语言。请用 Pascal、C、JavaScript 或伪代码书写。

# model/language/javascript/expressions.py
parameters other than plain names: 简单名字以外的形参
destructuring: 解构
only a variable or an element of an array can be assigned to.: 只能给变量或数组元素赋值。
tagged templates: 带标签的模板
"'{spelled}': its only properties are '.length' and '.push(...)'": “{spelled}”：可用的属性只有“.length”和“.push(...)”
"',' or '{closer}'": “,”或“{closer}”
objects: 对象
regular expressions: 正则表达式
an expression: 表达式
"'{printer}': print with console.log or document.write": “{printer}”：请用 console.log 或 document.write 输出
"{printer} can only be called.": "{printer}只能被调用。"
"placeholders such as {placeholder}: join the values with '+'": "{placeholder}这样的占位符：请用“+”连接各个值"
alert shows only its first argument.: alert 只显示第一个实参。
generators: 生成器
default values for parameters: 形参的默认值
"',' or ')'": “,”或“)”

# model/language/javascript/literals.py
write {number} as a plain decimal number.: 请把{number}写成普通的十进制数。
the escape {escape} in this string cannot be read.: 无法识别这个字符串中的转义序列{escape}。

# model/language/javascript/printer.py
output other than plain values: 带格式的输出

# model/language/javascript/scopes.py
"{name} is already declared on line {line}.": “{name}”已在第{line}行声明过。
"{name} cannot be assigned to inside itself.": 不能在“{name}”内部给它自己赋值。
"{word} is not declared, and strict mode makes no global of it.": “{word}”未声明，而严格模式不会把它当作全局变量。
"{name} is declared in a block on line {line}": “{name}”是在第{line}行的程序块中声明的
"{where}, and what it means outside that block depends on strict mode: move it out.": "{where}，它在该程序块之外的含义取决于是否为严格模式：请把它移到块外。"

# model/language/javascript/statements.py
a '{kind}' declaration needs braces around it here.: 这里的“{kind}”声明需要用花括号括起来。
labels or objects: 标号或对象
the const {name} needs a value.: 常量“{name}”需要初值。
this return is outside any function.: 这条 return 语句不在任何函数内。
this {statement} is outside any loop.: 这条{statement}语句不在任何循环内。
"a case declares another {name}: put that case in braces.": 某个分支中另外声明了一个“{name}”：请用花括号把该分支括起来。
this switch already has a default.: 这个 switch 已经有 default 分支了。

# model/language/javascript/tokens.py
classes: 类
exceptions: 异常
modules: 模块
asynchronous functions: 异步函数
operators on bits: 位运算符
spread arguments and rest parameters: 展开实参和剩余形参
this string is never closed.: 这个字符串没有结束。
this template string is never closed.: 这个模板字符串没有结束。
a script from another file cannot be run.: 不能运行来自其他文件的脚本。
all the code must be in one <script> element.: 所有代码必须放在同一个 <script> 元素中。
this stands outside the <script> element.: 这段内容在 <script> 元素之外。
a name: 名字
the JavaScript that runs here has no {what}.: 这里运行的 JavaScript 不支持{what}。
"{part}, and so no '{word}'": "{part}，因此不能使用“{word}”"
"the program ends too soon: expected {wanted}.": 程序不完整：后面应有{wanted}。
expected {wanted}, but found '{found}'.: 这里应为{wanted}，却遇到了“{found}”。

# model/language/pascal/declarations.py
a constant is a number, a Boolean, a character or a string.: 常量只能是数、布尔值、字符或字符串。
is this the first value of every name, or of the last? Declare them apart.: 这是每个名字的初值，还是只是最后一个的？请分开声明。
"{name} is given two first values.": “{name}”有两个初值。
an array's elements must be set one by one.: 数组的元素必须逐个赋值。
is {second} passed like {first}? Give it a mode word, or put ';' before it.: “{second}”的传递方式与“{first}”相同吗？请写出它的传递方式，或在它前面加“;”。
"{name} is given two modes.": “{name}”被指定了两种传递方式。
"{name} is given two types.": “{name}”被指定了两个类型。

# model/language/pascal/expressions.py
this number is too large for a real.: 这个数超出了实数的范围。
"this number is too large: the largest integer is {most}.": 这个数太大：最大的整数是{most}。
a character's code is at most {most}.: 字符的编码最大为{most}。
"{token} is not declared. A function gives its result by assigning to its name.": “{token}”未声明。函数通过给函数名赋值来返回结果。
"'{word}' needs an ordinal type, or an array with constant bounds.": “{word}”只能用于序数类型或上下界为常量的数组。

# model/language/pascal/indentation.py
with no 'begin' or 'end', only indentation shows the nesting, and here it is unclear.: 没有“begin”和“end”时只能靠缩进表示嵌套，而这里的缩进不明确。

# model/language/pascal/inference.py
too much is passed around to work out the types. Declare them.: 参数传递过于复杂，无法推断类型。请写出类型声明。
this is given a record whose type has no name. Define the type, and declare this.: 传给它的记录，其类型没有名字。请先定义该类型，再用它来声明。
its arguments do not give it one size. Declare its type, or pass it with 'var': 各处实参不能确定它的长度。请声明它的类型，或用“var”传递
"{name} is an array, but {cause}.": “{name}”是数组，但{cause}。

# model/language/pascal/lookalikes.py
this comment runs on to the next ';', over what may be a statement. End it with ';'.: 这段注释一直延续到下一个“;”，其中可能包含语句。请用“;”结束注释。
are these braces a comment? Write (* *) if so, and 'begin' and 'end' if not.: 这对花括号是注释吗？如果是，请写成 (* *)；如果不是，请写成“begin”和“end”。
is this a constant or an assignment? Put 'begin' before the statements.: 这是常量定义还是赋值语句？请在语句前加“begin”。
are these dots the whole body? Put 'begin' and 'end' around it.: 这个省略号代表整个过程体吗？请用“begin”和“end”把它括起来。
this declares a second {name}, which nothing calls. Is it meant to be a call?: 这里又声明了一个“{name}”，却没有任何地方调用它。本意是调用吗？

# model/language/pascal/printer.py
a static local: 静态局部变量
the format {conversion}: 格式{conversion}
a character with a negative code: 编码为负的字符

# model/language/pascal/reader.py
this array needs its bounds.: 这个数组需要给出上下界。
expected ';' or an operator, but found '{found}'.: 这里应为“;”或运算符，却遇到了“{found}”。
only statements, declarations or a whole list can be left out with dots.: 只有语句、声明或整个列表可以用省略号代替。
"'and' and 'or' bind tightly in Pascal: put each comparison in parentheses.": Pascal 中“and”和“or”的优先级较高：请给每个比较加上括号。
a statement: 语句

# model/language/pascal/routines.py
"{label} comes after the end of the program.": “{label}”出现在程序结束之后。
give this enumeration a name of its own in a 'type' section.: 请在“type”部分给这个枚举类型单独命名。
"'forward' must come straight after a heading.": “forward”必须紧跟在首部之后。
"{name} is a routine, so it takes no mode word.": “{name}”是子程序，不能指定传递方式。
this declaration comes after a statement. Is an 'end' missing before it?: 这条声明出现在语句之后。前面是否少了“end”？
this 'end' closes {name}, from line {line}, and not {label}.: 这个“end”结束的是第{line}行的“{name}”，而不是“{label}”。
"{name} is declared forward, but its body never follows.": “{name}”作了 forward 声明，但后面没有给出过程体。
this heading differs from the forward one on line {line}.: 这个首部与第{line}行的 forward 声明不一致。
"{name} is not a parameter of {routine}.": “{name}”不是“{routine}”的形参。
the parameter {name} is specified twice.: 形参“{name}”被说明了两次。

# model/language/pascal/statements.py
"{name} needs a subscript here.": “{name}”在这里需要下标。
"'{word}' cannot step this character. Assign it, as in c := chr(ord(c) + 2).": 不能用“{word}”改变这个字符。请改用赋值，如 c := chr(ord(c) + 2)。
"a step must be 1 or -1: write this loop with 'while'.": 步长只能是 1 或 -1：请用“while”改写这个循环。
one 'with' may open at most 20 records.: 一条“with”语句最多只能打开 20 个记录。
"standard Pascal cannot write a value of an enumeration: write its 'ord'.": 标准 Pascal 不能输出枚举值：请输出它的“ord”值。

# model/language/pascal/type_rules.py
only a string takes a length. Write 'array[1..n] of {name}' for an array.: 只有字符串可以带长度。数组请写成“array[1..n] of {name}”。
a string's length is a constant from 1 to 255.: 字符串的长度必须是 1 到 255 之间的常量。
a subrange's bounds are constants of one type, with no operator but +, - and *.: 子界的上下界必须是同一类型的常量，且只能使用 +、- 和 * 运算。
this subrange ends before it starts.: 这个子界的上界小于下界。
give both bounds here, as in 1..10, or the name of an ordinal type.: 这里请写出上下界（如 1..10），或序数类型的名字。
this record already has a field {name}.: 这个记录已经有域“{name}”了。
a record may have at most {most} fields, with those inside them.: 一个记录最多只能有{most}个域（包括嵌套的域）。

# model/language/pascal/unsupported.py
sets are not part of this language.: 本语言不支持集合。
files are not part of this language.: 本语言不支持文件。
"'{token}' is not part of this language.": 本语言不支持“{token}”。
"'goto' is not part of this language.": 本语言不支持“goto”。
"'in' tests a set, and {no_sets} A loop is written 'for i := 1 to n'.": “in”用于集合判断，而{no_sets}循环应写成“for i := 1 to n”。
variant records are not part of this language.: 本语言不支持变体记录。
"'{name}' takes input, and a program here has none. Assign the value instead.": “{name}”用于读取输入，而这里的程序没有输入。请改为直接赋值。
"'{name}' is for files, and {no_files}": “{name}”用于文件操作，而{no_files}

# model/language/printf.py
writes an address, which differs from run to run. Write the difference of two pointers instead.: 输出的是地址，而地址每次运行都不同。请改为输出两个指针之差。
stores a count through a pointer, which examgen does not do.: 通过指针存入字符个数，examgen 不支持。
writes a real in hexadecimal, which examgen does not do.: 以十六进制输出实数，examgen 不支持。
ends the format with no letter. Write %% for a percent sign.: 位于格式串末尾，后面没有格式字符。百分号请写成 %%。
"{conversion} {refusal}": “{conversion}”{refusal}
"{shown} is not a conversion that examgen knows. Write %% for a percent sign.": examgen 不支持转换说明{shown}。百分号请写成 %%。
a field may have at most {most:,} characters.: 输出宽度最多为{most:,}个字符。

# model/language/printing.py
standard Pascal: 标准 Pascal
an inner block: 内层程序块
a declaration's first value: 声明中的初值
a loop with both a step and 'continue': 既有步进又有“continue”的循环
a field width: 输出宽度
an early 'return': 提前执行的“return”
a variable that holds a routine: 存放子程序的变量
an assignment with a value, such as 'i++',: “i++”这类有值的赋值
this construct: 这种结构
"{what} cannot be written in {notation}.": "{what}无法用{notation}表示。"

# model/language/reading.py
the end of the program: 程序结尾
a program may have at most {most:,} characters.: 程序最多只能有{most:,}个字符。
the program is nested more than {most} levels deep here.: 程序在这里的嵌套超过了{most}层。
"{char} has no meaning here.": 字符{char}在这里没有意义。

# model/language/resolver.py
" (as {name}: Pascal ignores case)": （写作“{name}”：Pascal 不区分大小写）
"{routine} already declares {name} on line {line}{case}.": “{routine}”已在第{line}行声明过“{name}”{case}。
"{name} is not a type.": “{name}”不是类型。
this is not a type.: 这不是类型。
with needs a record here.: with 后面必须是记录。

# model/language/source.py
" The nearest one is on line {nearest}.": 最近的语句在第{nearest}行。
no statement starts on line {line}.{advice}: 没有语句从第{line}行开始。{advice}
"'{sign}'": “{sign}”

# model/language/subset.py
reals: 实数
characters: 字符
strings: 字符串
JavaScript's values: JavaScript 的值
records: 记录
pointers: 指针
sizes in bytes: 以字节计的大小
casts: 强制类型转换
a choice among cases: 多分支选择

# model/language/typecheck/calls.py
"{name} is not a procedure or a function.": "{name}不是过程或函数。"
argument: 实参
"{name} takes {wanted}, but is given {given}.": "{name}需要{wanted}，却给了{given}个。"
"this is passed by reference: {mismatch}": 这个实参按传地址方式传递：{mismatch}

# model/language/typecheck/constants.py
a constant's value must be known before the run.: 常量的值必须在运行前就能确定。
the size of {type} is not known here.: 这里无法确定{type}的大小。
"{type} has no field {field}.": "{type}没有域“{field}”。"
offsetof needs a struct, and then its fields and constant subscripts.: offsetof 的实参应先是结构体，再是它的成员和常量下标。

# model/language/typecheck/designators.py
"{name} is a type, not a value.": “{name}”是类型，不是值。
"{name} is a routine of the library, which can only be called.": “{name}”是库函数，只能被调用。
subscript: 下标
"{name} needs {subscripts}.": "{name}需要{subscripts}。"
"{name} is not an array.": "{name}不是数组。"
" Write p{arrow}{name} to go through a pointer p.": 通过指针 p 访问时应写成 p{arrow}{name}。
this is {found}, which has no field {name}.{advice}: 这是{found}，没有域“{name}”。{advice}
"{type} has no field {name}.{advice}": "{type}没有域“{name}”。{advice}"
"a {type} points at no type: cast it to one that does.": "{type}不指向任何具体类型：请先把它强制转换为指向具体类型的指针。"
only a variable, an element or a field has an address.: 只有变量、数组元素或域才有地址。
declare {name} as a pointer, not an array, to take its own address.: 要取“{name}”本身的地址，请把它声明为指针而不是数组。
the result of {name} can be set only inside {name}.: “{name}”的返回值只能在“{name}”内部设置。
"{name} is not a variable, so nothing can be assigned to it.": "{name}不是变量，不能给它赋值。"
"{name} points at something constant, which cannot be assigned to.": "{name}指向的是常量，不能给它赋值。"

# model/language/typecheck/expressions.py
an address has no value as a number here, since it differs from run to run.: 地址每次运行都不同，因此这里不能把它当作数值。
a list in braces can only be a variable's first value.: 花括号括起的列表只能用作变量的初值。
"{name} is a function, and needs {wanted} here.": “{name}”是函数，这里需要给出{wanted}。
"{name} can only be a statement of its own here.": "{name}在这里只能单独作为一条语句。"
"{name} is a procedure, so it gives no value.": "{name}是过程，没有返回值。"
this string is too long for an array of {characters}.: 这个字符串太长，{characters}的数组容纳不下。
character: 字符
this number is too large.: 这个数太大。
a cast to {type} gives no value that can be used here.: 强制转换为{type}后，得不到可以在这里使用的值。

# model/language/typecheck/lists.py
inner braces need rows whose length is a constant.: 使用内层花括号时，每行的长度必须是常量。
an array with no size needs a list of first values in braces.: 未给出长度的数组需要用花括号列出初值。
a single variable takes a single first value.: 简单变量只能有一个初值。
there are more first values than {type} has room for.: 初值太多，{type}容纳不下。
this goes on into {found}, which has no parts.: 这里要访问{found}的分量，但它没有分量。
field {name}: 域“{name}”
such element: 这个元素
"{type} has no {part}.": "{type}没有{part}。"

# model/language/typecheck/operators.py
"{found} can only be compared for equality.": "{found}只能比较是否相等。"
moved by adding or subtracting an integer: 通过加减整数来移动
assigned, compared or followed: 赋值、比较或间接访问
a pointer can only be {allowed}.: 指针只能{allowed}。
"{name} is an array, so it does not hold a single value.": “{name}”是数组，不是单个的值。

# model/language/typecheck/output.py
an address cannot be written, since it differs from run to run. Write the difference of two instead.: 地址每次运行都不同，因此不能输出。请改为输出两个地址之差。
expected a single value, but this is {found}.: 这里应为单个的值，实际却是{found}。
a long double: long double 值
"{conversion} writes {wanted}, but this is {found}.": "{conversion}输出的是{wanted}，这里却是{found}。"
"{conversion} takes a longer integer than this {type}: cast it.": "{conversion}需要比{type}更长的整数：请进行强制类型转换。"

# model/language/typecheck/statements.py
a function cannot return an array.: 函数不能返回数组。
"{name} needs a type whose size is known, not {type}.": “{name}”的类型必须大小确定，不能是{type}。
the size of a static array must be a constant.: 静态数组的长度必须是常量。
a static variable's first value must be known before the run.: 静态变量的初值必须在运行前就能确定。
"{name} is not a function, so it returns no value.": “{name}”不是函数，不能返回值。
this {statement} is not inside a loop.: 这条{statement}语句不在循环内。
this value has a case already.: 这个值已经有对应的分支了。
the value of a case must be a constant.: 分支的标号必须是常量。

# model/language/typecheck/written.py
"a record cannot contain itself: it can only point at one of its own type.": 记录不能包含自身，只能包含指向同类型记录的指针。
this type is made of itself, or is nested more than {most} deep.: 这个类型由自身构成，或嵌套超过了{most}层。
there are two fields named {name}.: 有两个域都叫“{name}”。
the field {name} needs a type whose size is known.: 域“{name}”的类型必须大小确定。
a record needs at least one field.: 记录至少要有一个域。
this type is nested more than {most} deep.: 这个类型的嵌套超过了{most}层。
there is no array of void.: 数组元素的类型不能是 void。
an array has at most {most} dimensions.: 数组最多只能有{most}维。
this bound must be a constant.: 这个界必须是常量。
the bounds {lower}..{upper} leave the array with no element.: 上下界为{lower}..{upper}时，数组没有任何元素。

# model/language/undeclared.py
"{name} is used before it is declared.": “{name}”在声明之前就被使用。
"{name} is not visible in {user}: it is declared inside {owner}.": “{name}”在“{user}”中不可见：它是在“{owner}”内部声明的。
"{name} is the main program, which cannot be called.": “{name}”是主程序，不能被调用。
something is left out here, so the program cannot run. Name a chain with --calls.: 这里有内容被省略，程序无法运行。请用 --calls 指定调用链。
"{name} is not declared, and it is not among the library routines that examgen has.": “{name}”未声明，也不在 examgen 提供的库函数之列。
"{name} is not declared.{advice}": “{name}”未声明。{advice}
