# generator/amending.py
an earlier examgen made this exam, so its versions cannot be put into another language: 这场考试是用较早版本的 examgen 生成的，它的试卷无法改写成另一种语言
"{why}. {student} gets new questions of the same kinds.": "{why}。{student}将得到同类的新题。"
the id {id} is {holder}'s, but here it is {student}'s.: 学号{id}是{holder}的，这里却写成了{student}的。
"{first} to {last}": "{first}至{last}"
"there is no question {number}: the papers have {held}.": 没有第{number}题：试卷上的题目为{held}题。
question {number} is your own, so there is no other of its kind to put in its place.: 第{number}题是自拟题，没有同类题目可以替换它。
no current paper has the code {code}.{advice}: 现有的试卷中没有编号为{code}的。{advice}
"{kind} has no other variant to put in its place.": "{kind}没有别的变式可以替换。"

# generator/banks/bank_file.py
bank: 题库
there is nothing to ask.: 没有可出的题目。
another program already has the id '{id}'.: 已有另一个程序的 id 是“{id}”。
give either 'program' or 'file'.: “program”和“file”应写且只写一个。
the same is already asked of this program.: 这个程序已经出过同样的题。
line {line} of the program has no number to vary.: 程序的第{line}行没有可以变动的数。
a graph has no stop, and nothing to vary.: 对象图没有暂停点，也不能生成变体。
only {topic} takes '{key}'.: 只有{topic}可以写“{key}”。
only {kind} takes 'modes'.: 只有{kind}可以写“modes”。
a stop is a line, or a line and which time it runs, such as 9 or 9:2.: 暂停点写作行号，或行号加上第几次执行到该行，如 9 或 9:2。
in the program, {cause}: 程序中，{cause}
"{exercise} does not ask for the output: {reason}.": "{exercise}不考查输出：{reason}。"
on line {line} of the program, {cause}: 程序的第{line}行：{cause}
the answer to {part} is given as {typed}, but the key is {key}.: "{part}的答案写的是{typed}，而算出的标准答案是{key}。"

# generator/banks/graphs.py
"this line of the graph is like none of these: {forms}.": 对象图的这一行不符合以下任何一种写法：{forms}。
the graph gives '{name}' twice.: 对象图中“{name}”出现了两次。
write a pointer as 'left -> B' or 'left -> null', not '{text}'.: 指针应写成“left -> B”或“left -> null”，而不是“{text}”。
a line of a graph may have at most {most} pointers.: 对象图的一行最多可有 {most} 个指针。
a graph needs a root and from 2 to {objects} objects, and may have {stores} assignments.: 对象图至少要有一个根，应有 2 至 {objects} 个对象，赋值最多 {stores} 条。
object: 对象
to-space overlaps the heap, which takes {size} bytes.: To 空间与堆重叠了，堆共占 {size} 字节。
this assignment follows a null pointer.: 这条赋值经过了空指针。
a path is a root and then fields, and '{name}' is neither here.: 路径应以根开头，后接各个域，而这里的“{name}”两者都不是。

# generator/banks/posing.py
Declare its variables at the top of the routine: 请把其中的变量声明在过程的开头
"{id} does not suit {kind}: {reason:clause}.": "{id}不适合出{kind}题：{reason:clause}。"
it is a graph of objects, which only {topic} takes: 它是一个对象图，只能用于 {topic}
this kind takes no program of yours: 这种题型不能使用自己的程序
it is in JavaScript, which only {kind} takes: 它是 JavaScript 程序，只有{kind}可以使用
"{parameter} is passed {mode}, and the question does not define that": "{parameter}采用{mode}方式，而题目没有定义这种方式"
there is nothing in it to ask about: 其中没有可以提问的内容
the answer to {part} has {count} entries, and the limit is {most}: "{part}的答案有{count}项，而上限是{most}项"
courses differ on whether the block on line {line} has a frame of its own. {advice}: 第{line}行的分程序是否有自己的活动记录，各课程的讲法不一。{advice}
the variable on line {line} lies outside its routine's frame: 第{line}行的变量不在其所属过程的活动记录中
two things that {part} asks about have the same name: "{part}问到的两个对象同名"
two routines have the same name: 有两个过程同名
the answer {key} could be misread, since a name in it is like a word or another name: 答案“{key}”可能被误读，因为其中有名字与某个单词或另一个名字相像

# generator/banks/printing.py
the program prints something other than whole decimal numbers, which students cannot type as an answer: 程序输出了十进制整数以外的内容，学生无法把它作为答案输入
the program prints a truth value, and the question asks for numbers: 程序输出了布尔值，而题目问的是数
"{reason}. Print integers, or make it a question of your own": "{reason}。请只输出整数，或者把它改成自拟题"

# generator/blueprint_file.py
"a bank's concept items are asked through a blueprint: {topic: concepts, bank: FILE}.": "题库中的概念题要通过试卷蓝图来出：{topic: concepts, bank: FILE}。"
there are no questions.: 没有题目。
"{name} cannot be avoided: {cause}": 无法避开{name}的题目：{cause}
"'{key}' is for a generated question, but with '{own}' this is one of your own.": “{key}”只用于自动生成的题目，而写了“{own}”的是自拟题。
the parts of your own question are a list.: 自拟题的各小题应写成列表。
points go in halves, so there cannot be {points:g}.: 分值以 0.5 分为单位，不能是{points:g}分。
"'topic' is missing, or 'text' for a question of your own.": 缺少“topic”；如果是自拟题，则缺少“text”。
only a question of your own takes 'minutes'. Those of the others are counted.: 只有自拟题可以写“minutes”，其他题目的用时是自动估算的。
"'id' names a program in a bank, but 'bank' is missing.": “id”指的是题库中的程序，但缺少“bank”。
a question from a bank has the difficulty that the bank gives it.: 题库中的题目，难度由题库决定。
a question from a bank is as long as its program. Shorten it with 'parts'.: 题库中的题目，篇幅取决于它的程序。可以用“parts”减少小题。
only the topic concepts takes 'items'.: 只有 concepts 知识点可以写“items”。
only the topic concepts takes 'only' and 'exclude'.: 只有 concepts 知识点可以写“only”和“exclude”。
the parts' points go in halves.: 各小题的分值以 0.5 分为单位。
the parts' points add up to {total:g}, not {points:g}.: 各小题的分值之和是{total:g}分，而不是{points:g}分。
concept items are picked with 'only', not with 'id'.: 概念题用“only”挑选，而不是用“id”。
program: 程序
the bank has {left} such exercises left, and this asks for {count}.: 题库中这样的题目只剩{left}道，这里却要{count}道。

# generator/blueprint_writing.py
"the stored blueprint is damaged: {how}.": 保存的试卷蓝图已损坏：{how}。

# generator/concepts/deck.py
"concepts has too few items: some come twice on a paper.": 概念题的条目太少：有些条目在同一份试卷上出现了两次。
"concepts has too few items: on some papers, one item helps to answer another.": 概念题的条目太少：在有些试卷上，一个条目会提示另一个条目的答案。
"concepts has too few items: on some papers, another question gives away an item's answer.": 概念题的条目太少：在有些试卷上，其他题目会泄露某个条目的答案。
"concepts has too few items: it repeats {repeats} of an exam that was to be avoided.": 概念题的条目太少：有{repeats}个条目与要避开的考试重复。

# generator/concepts/faults.py
another item or a topic already has the name '{id}'.: 已有别的条目或知识点叫“{id}”。
an id is up to 60 letters, digits and hyphens, with no spaces.: id 由字母、数字和连字符组成，至多 60 个字符，不能含空格。
a {kind} item needs '{field}'.: "{kind}类条目必须有“{field}”。"
a {kind} item has no '{field}'.: "{kind}类条目没有“{field}”这一项。"
give 2 to {most} wrong options.: 请给出 2 至{most}个错误选项。
give at least {least} pairs.: 请至少给出{least}对。
the item has this text twice, so it has no single answer.: 这段文字在条目中出现了两次，答案因此不唯一。

# generator/concepts/giveaways.py
there is no rule or kind '{name}'.{advice}: 没有名为“{name}”的约定或题型。{advice}

# generator/concepts/item.py
concepts:{kind} takes 1 to {most} items, not {count}. For more, ask several questions.: concepts:{kind}每题可含 1 至{most}个条目，不能是{count}个。如需更多，请多出几道题。

# generator/concepts/stock.py
"too few items are left for concepts:{kind}: it takes {needed}, and has {count}.": concepts:{kind}剩下的条目太少：需要{needed}个，只有{count}个。
" `examgen concepts` lists them.": 可以用 `examgen concepts` 列出全部条目。
there is no concept item or topic '{name}'.{advice}: 没有名为“{name}”的概念条目或知识点。{advice}

# generator/dealer.py
1 to {papers:,} papers of 1 to {questions:,} questions, and {total:,} questions in all: 1 至{papers:,}份试卷，每份 1 至{questions:,}题，总共至多{total:,}题
an exam may have {limits}, not {papers:,} of {questions:,}.: 一场考试可以有{limits}；这里却是{papers:,}份，每份{questions:,}题。
no question of {kind} fits the boxes on this exam's answer sheet.: "{kind} 没有能填入本场考试答题卡的题目。"

# generator/engine.py
"no {difficulty} question of {kind} could be made under these settings: {detail}.": 在当前设置下出不了{kind}的题目（难度为{difficulty}）。请换一种难度、约定或小题组合。
part of {kind} called: 属于{kind}的小题
"with these settings, {kind} has no part '{part}'. Choose from: {parts}.": 在当前设置下，{kind}没有小题“{part}”。可选：{parts}。

# generator/kind.py
by value: 传值
by reference: 传地址
by result: 按结果传递
by value-result: 传值得结果
by name: 传名
by need: 按需调用
"{detail}": 用它出的题不够好

# generator/own.py
the rubric's lines add up to {total:g} points, not {points:g}.: 各得分点合计{total:g}分，与本题的分值{points:g}分不符。

# generator/own_file.py
"'text' is missing.": 缺少“text”。
a question may have {most} parts.: 一道题至多有{most}个小题。
in a question with parts, '{key}' belongs to each part.: 题目分小题时，“{key}”应写在各小题中。
"{left:g} points cannot go evenly to {count} parts. Give each its 'points'.": 剩下的{left:g}分无法平均分给{count}个小题。请为每个小题写明“points”。
a line of the rubric gives {given:g} points, of only {points:g}.: 评分标准中有一条给{given:g}分，而总共只有{points:g}分。

# generator/presenting.py
"{kind} has {count} parts, so it needs at least {least:g} points.": "{kind}有{count}个小题，至少需要{least:g}分。"

# generator/programs/affine.py
a bound is not a sum of numbers and multiples of variables: 有的上下界不是常数与变量倍数之和

# generator/programs/own_c.py
the program must be in C: 程序必须用 C 语言编写
the question does not say what '{word}' does to a variable. Take it out of line {line}: 题目没有说明“{word}”对变量有什么作用。请把它从第{line}行去掉
"{routine} is declared inside another function, which C does not allow": "{routine}声明在另一个函数内部，C 语言不允许这样做"
the question has no place for the compound literal on line {line}. Use a variable: 题目没有规定第{line}行的复合字面量存放在哪里。请改用变量
"{variable} is passed {mode}, which C does not have. Pass a pointer": "{variable}采用{mode}方式，而 C 语言没有这种方式。请改传指针"
the program has no main: 程序中没有 main

# generator/programs/portability.py
the order of evaluation may matter, and compilers differ on it: 结果可能与求值顺序有关，而各编译器的求值顺序不同
the program uses {what}, which this check cannot translate: 程序用到了{what}，这项核验无法转换它
standard Pascal has no static locals: 标准 Pascal 没有静态局部变量
two names differ only in case, which Pascal ignores: 有两个名字只有大小写不同，而 Pascal 不区分大小写
in standard Pascal, {cause:clause}: 在标准 Pascal 中，{cause:clause}
the program writes text that could be taken for a value: 程序输出的文字可能被误认为数值
the program writes in fields so narrow that numbers could run together: 程序输出的域宽太窄，数字可能连在一起
"{name} is not a name in standard Pascal": "{name}在标准 Pascal 中不是合法的名字"
standard Pascal has no arrays without bounds: 标准 Pascal 没有不带上下界的数组

# generator/programs/running.py
the program does not end: 程序不会结束
the question needs a stop: 这道题需要指定一个暂停点

# generator/timing.py
"Allow more time, drop a question or some parts, or use 'size: short'.": "请延长时间，删去一道题或几个小题，或者使用“size: short”。"
the questions take about {needed} minutes, and the time allowed is {allowed:g}. {advice}: 这些题目大约需要{needed}分钟，而考试时间是{allowed:g}分钟。{advice}

# generator/warnings.py
"{kind} has too few variants: every paper has the same one.": "{kind}的变式太少：各份试卷上都是同一道题。"
"{kind} has too few variants: {variants} were dealt evenly to {count} places.": "{kind}的变式太少：{variants}种变式平均分给了{count}处。"
"{kind} has too few variants: {repeats} of its questions repeat an exam that was to be avoided.": "{kind}的变式太少：有{repeats}道题与要避开的考试重复。"
