# verify/cases.py
"{tool} (on a translation)": "{tool}（运行的是转换后的程序）"
a separate implementation, run by {tool}: 独立实现（由 {tool} 运行）
a separate implementation: 独立实现

# verify/checks/ada.py
the declaration of {name} has no translation into Ada: "{name}的声明无法转换成 Ada"
a {kind} statement has no translation into Ada: "{kind}语句无法转换成 Ada"
a {kind} expression has no translation into Ada: "{kind}表达式无法转换成 Ada"

# verify/checks/algol68.py
the declaration of {name} has no translation into Algol 68: "{name}的声明无法转换成 Algol 68"
a {kind} statement has no translation into Algol 68: "{kind}语句无法转换成 Algol 68"
a {kind} expression has no translation into Algol 68: "{kind}表达式无法转换成 Algol 68"

# verify/checks/array_formula.py
no values were found for which the array exists: 没有找到能使该数组存在的变量取值

# verify/checks/arrays.py
the program did not come to its stop: 程序没有运行到暂停点

# verify/checks/cpython.py
"{tool} is not installed": 没有安装{tool}

# verify/checks/declarations.py
under {tool}, a line that is asked about does not run often enough: 用{tool}运行时，题目问到的某一行执行的次数不够

# verify/checks/environments.py
a routine that is passed takes a routine itself: 作为参数传递的过程本身还带有过程参数

# verify/checks/sequence_operands.py
no right-hand sides can make the printed sequence work: 无论右部怎样填写，题中的指令序列都无法正确执行

# verify/comparing.py
"{key} is accepted, but {tool} finds it wrong": "{key}被当作正确答案，而{tool}判定它是错的"
the key is {key}, but {tool} gives {answer}: 标准答案是{key}，而{tool}给出的是{answer}
"{key} is accepted, but is not {answer} where {point}, as {tool} finds": "{key}被当作正确答案，但当{point}时，它不等于{tool}给出的{answer}"

# verify/models/perl.py
the program could not be read as Pascal: 程序无法按 Pascal 读取
arrays or Boolean variables: 数组或布尔变量
parameters that are not passed by value: 非传值的参数
arrays or inner blocks: 数组或内层分程序
Boolean output: 布尔值的输出
arrays or C's remainder: 数组或 C 语言的求余运算
a call of a routine that only a caller declares: 对只在调用者中声明的过程的调用
the translation to Perl does not cover {what}: 转换成 Perl 时不支持{what}

# verify/reading/programs.py
the program has a form that this check cannot translate: 程序中有这项核对无法翻译的写法

# verify/report.py
confirmed: 已核实
differs: 不一致
not checked: 未核验
there is no check for this part: 这一小题没有核验方法
this examgen has no check called {check}: 这个版本的 examgen 没有名为{check}的核验
the check {check} could not read what its tool wrote: 核验{check}无法读取其工具的输出
"the key {key} does not work: with it, {tool} gives {answer}": 答案 {key} 不可行：代入后 {tool} 得到 {answer}
the key could not be compared with the second answer: 无法将标准答案与复核得到的答案相比较

# verify/tools/assembly.py
this check needs Linux on x86-64: 这项核验需要 x86-64 上的 Linux

# verify/tools/clang.py
"{tool} wrote assembly that could not be read": 无法读取{tool}生成的汇编代码

# verify/tools/fpc.py
the program is not in standard Pascal: 程序不是标准 Pascal 程序

# verify/tools/gcc.py
the statement on line {line} does not start its line: 第{line}行的语句不在行首

# verify/tools/running.py
"{tool} is installed, but cannot {job} ({reason})": "{tool}已安装，但无法{job}（{reason}）"
"{tool} did not finish in {seconds} s": "{tool}在{seconds}秒内没有结束"
"{tool} could not be started: {reason}": 无法启动{tool}：{reason}
status {status}: 退出状态为{status}
"{tool} failed: {said}": "{tool}运行失败：“{said}”"
the program did not run to its end: 程序没有运行到结束

# verify/tools/trials.py
build a program: 构建程序
build GNU C, with its nested functions: 构建带嵌套函数的 GNU C 程序
compile for x86: 为 x86 编译
build a program with the C library: 构建使用 C 库的程序
run a program: 运行程序

# verify/translations.py
the key comes from a misreading of the program, so the question must be made again: 标准答案出自对程序的误读，这道题必须重新生成
" on line {line}": （第{line}行）
"the key may come from a misreading{place}: {cause:clause}": 标准答案可能出自对程序的误读{place}：{cause:clause}
a compiler takes / for a division of reals: 编译器把 / 当作实数除法
