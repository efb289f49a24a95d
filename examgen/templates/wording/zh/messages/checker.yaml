# checker/gradebooks/canvas.py
this is not a Canvas gradebook, whose columns start with Student and ID. Use Grades > Export.: 这不是 Canvas 成绩册（它的前两列应是 Student 和 ID）。请用 Grades > Export 导出。
this tab is a second gradebook. Give one at a time.: 这个工作表是另一份成绩册。请每次只提供一份。
this row has more cells than the heading. Export the gradebook again.: 这一行的单元格比表头多。请重新导出成绩册。
"{heading} is out of {stated}, but the marks written in it are out of {out_of}.": "{heading}的满分是{stated}，而写入其中的分数以{out_of}为满分。"
several columns are called {title}. Delete all but one of them.: 有多列都叫{title}。请只保留一列。
paper {code}, which names nobody,: 未署名的试卷{code}
"{who} matches no one student in {file}. Enter the mark, {score}, by hand.": "{who}无法对应到{file}中的某一名学生。请手工录入其分数{score}。"
"{student} is on the roster, but matches nobody here.": "{student}在名单中，但在这里找不到对应的人。"
"{member} matches no one student of this exam. The row is left as it was.": "{member}无法对应到本次考试的某一名学生。这一行保持原样。"

# checker/grading/adjustments.py
this examgen reads format {known}, not {format}.: 这个版本的 examgen 只能读取格式{known}，不能读取格式{format}。
"'{key}' is empty.": “{key}”是空的。
"'student' is empty. To give everyone the bonus, remove it.": “student”是空的。如果要给所有人加分，请删去这一项。
say whose mark this is, with 'student' or 'paper'.: 请用“student”或“paper”指明这是谁的分数。
say whose submission this is, with 'student' or 'paper'.: 请用“student”或“paper”指明这份答卷属于谁。

# checker/grading/filing.py
there is no such submission in {file}.: "{file} 中没有这份答卷。"

# checker/grading/graded.py
paper {code} has no part {part}.: 试卷{code}没有小题{part}。
"{score} in {file}:{line}": "{file}:{line}的{score}分"
paper {code}: 试卷{code}
"{who} has {marks}": "{who}的分数有{marks}"
"{has}, which the marks of its parts cannot add up to. Those count until the two agree.": "{has}，其各小题的分数加不出这个总分。在两者一致之前，以各小题的分数为准。"
"{has}. The lowest counts until the tables agree, or a 'set' ruling gives the mark.": "{has}。在各表一致或用“set”改分之前，按最低分计。"

# checker/grading/pile.py
"there is nothing to grade: no submission is named, and none is stored in this exam's folder.": 没有可评阅的内容：未指定答卷，考试文件夹中也没有存放答卷。

# checker/grading/register.py
"'{written}' is not on the roster. This is graded as {student}'s, whose paper {code} is.": “{written}”不在名单中。试卷{code}是{student}的，因此按该生的答卷评阅。
paper {code} belongs to {owner}, but the id is that of {stated}. It is graded with the key of {code}, for {student}.: 试卷{code}是{owner}的，学号却是{stated}的。已按{code}的标准答案评阅，成绩记给{student}。
paper {code} is not one of this exam's. It is not graded.: 试卷{code}不属于本次考试，未予评阅。
"{student} has had papers {codes}. This is not graded until it gives the code of one.": "{student}先后领过试卷{codes}。写明其中一份的编号后才能评阅。"
the paper code {code} is mistyped. This is graded as {student}'s paper, {own}.: 试卷编号{code}有误，已按{student}的试卷{own}评阅。
the paper code {code} is mistyped.{advice}: 试卷编号{code}有误。{advice}
"'{written}' is no one student on the roster, and there is no paper code. This is not graded.": “{written}”无法对应到名单中的某一名学生，又没有试卷编号，未予评阅。
"there is no paper code. Add one, such as 'paper: K7M2QX'.": "没有试卷编号。请补上，如“paper: K7M2QX”。"

# checker/grading/regrading.py
mistake: 典型错误
part {part} is worth only {points}.: 小题{part}只有{points}分。
"'{meant}' cannot be read as an answer to {part}.": “{meant}”无法识别为 {part} 的答案。
part: 小题
there is no paper '{code}'.: 没有试卷“{code}”。
there is no student '{student}'.: 没有学生“{student}”。
there is no submission for {whom}.: 没有{whom}的答卷。
it fits {count} submissions. Name the student, here and in the submission.: 有{count}份答卷与之相符。请在这里和答卷中都写明学生。
the key of {part} differs from paper to paper. Say which is meant, with 'paper'.: 各份试卷中{part}的标准答案不同。请用“paper”指明是哪一份。
no submission gives the answer '{answer}'.: 没有哪份答卷的答案是“{answer}”。

# checker/grading/rubrics.py
these rubric marks have format {format}, which this examgen cannot read.: 这份评分记录的格式版本为 {format}，当前的 examgen 无法读取。
there are marks for {part}, but no rubric.: 有 {part} 的评分记录，却没有它的评分细则。

# checker/grading/rulebook.py
that would take the rulings over the limit of {limit:,} bytes.: 这样会使复核记录超过 {limit:,} 字节的上限。
the rulings are written in a way that examgen cannot change safely. Nothing was changed.: examgen 无法安全地修改这种写法的复核记录，文件未作改动。

# checker/grading/scripts.py
its code and id agree: 的试卷编号与学号相符
it was written on paper: 它是纸质答题卡
it is not late: 没有被判为迟交
it is known to be on time: 确定是按时提交的
it was marked by hand: 经过人工评阅
it earns the most: 得分最高
it is the latest: 提交得最晚
it is not blank: 不是白卷
"{student} has several submissions. {place} counts, not this one, as {why}.": "{student}有多份答卷。以{place}为准，不采用这一份，因为那一份{why}。"
It does not count: 这一行不计分
It counts for {code}: 这一行计入{code}
this row is for paper {code}, but {student} has paper {own} in {place}. {outcome}. Check its code and its marks.: 这一行写的是试卷{code}，而{student}在{place}中用的是试卷{own}。{outcome}。请核对它的试卷编号和分数。
it was read last: 是最后读到的

# checker/grading/sittings.py
the main sitting: 正考
"this is not applied: {cause}": 此项复核未生效：{cause}
paper {code} is also one of {sitting}, so this is not another sitting.: 试卷{code}也属于{sitting}，因此这不是另一场考试。
"{student} has a paper in {sittings}. This is not graded until it gives the code of one.": "{student}在{sittings}都有试卷。写明其中一份的编号后才能评阅。"
there is no paper code, and no roster tells which sitting this is for. It is not graded.: 没有试卷编号，也无法从名单判断它属于哪一场考试，未予评阅。
the later is blank: 后一场是白卷
it is the later: 它是较后的一场
"{student} sat twice. {chosen} counts, as {why}, and not {beaten}.": "{student}参加了两场考试。以{chosen}为准，因为{why}；不采用{beaten}。"
its roster has {student}, who is taken for {first} of an earlier sitting.: 这一场的名单中有{student}，已视为先前场次中的{first}。
"{score} / {out_of} in {sitting}": "{sitting}的{score} / {out_of}"

# checker/grading/sorting.py
there is feedback for {who}, but no answer or mark, so nothing is graded.: 有给{who}的评语，却没有答案或分数，因此未予评阅。
several students have paper {code}, so it is not clear whose this row is. It is graded on its own. Name the student, here and on the sheet.: 有多名学生使用试卷{code}，无法确定这一行是谁的，已单独评阅。请在这里和答题卡上都写明学生。

# checker/intake/files.py
it holds only what examgen wrote, and no submission.: 其中只有 examgen 生成的文件，没有答卷。
the folder is empty.: 文件夹是空的。
"cannot read it: {reason}.": 无法读取：{reason}。
this is a gradebook that examgen wrote, so it is not graded. Enter marks in the marks table.: 这是 examgen 生成的成绩册，因此不予评阅。请在登分表中录入分数。
this is no answer sheet or table. Enter its marks in the marks table.: 这不是答题卡或表格。请在登分表中录入它的分数。
the file is over the limit of {most:,} bytes.: 文件超过了{most:,}字节的上限。

# checker/intake/forms.py
Head them 'paper' or 'id', and '1a' for answers or '1a marks' for marks.: 请用“paper”或“id”作列名，答案列写成“1a”，分数列写成“1a marks”。
nothing is filled in under the header.: 表头下面没有填写任何内容。
no row names the columns. {advice}: 没有找到表头。{advice}
this tab is hidden, so it is not read.: 这个工作表已隐藏，因此没有读取。
no row of this tab names the columns. {advice}: 这个工作表没有表头。{advice}
columns {first} and {second} are both headed {heading}. The first counts.: 第{first}列和第{second}列的列名都是{heading}，以前一列为准。
the column headed '{heading}': 列名为“{heading}”的列
column {column}, which has no heading,: 第{column}列（没有列名）
"{which} is not read. Head a part's column '1a' for answers or '1a marks' for marks.": "{which}没有读取。小题的答案列请写成“1a”，分数列写成“1a marks”。"
no column is headed {parts}, so it counts as blank.: 没有名为{parts}的列，按未作答处理。
this row is above the header, so it is not graded.: 这一行在表头上方，因此不予评阅。
this row has more cells than the header, so it is not graded. Does a cell lack its quotes?: 这一行的单元格比表头多，因此不予评阅。是不是有单元格漏了引号？
this row takes in the one below, so neither is graded. Mend its quotes.: 这一行把下一行也包含了进来，两行都不予评阅。请修正其中的引号。

# checker/intake/pasted.py
"this cell holds no answer sheet that can be read: {text}": 这个单元格中没有可以识别的答题卡：{text}

# checker/intake/sheets.py
"this is no answer sheet: it has no 'paper:' line and no answers.": 这不是答题卡：既没有“paper:”行，也没有答案。
"this line answers no part: {text}": 这一行不是任何小题的答案：{text}
"{part} is also answered on line {line}. This later answer counts.": "{part}在第{line}行也有答案，以这里较后的答案为准。"
