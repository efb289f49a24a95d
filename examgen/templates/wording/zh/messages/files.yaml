# files/archives.py
zips are nested deeper than the limit of {most}.: 压缩包的嵌套超过了{most}层的上限。
this zip is damaged, or is no zip.: 这个压缩包已损坏，或者不是 zip 文件。
the zip takes the number of files over the limit of {most:,}.: 算上这个压缩包，文件数超过了{most:,}个的上限。
the zip unpacks to more than the limit of {most:,} bytes.: 压缩包解压后超过了{most:,}字节的上限。
the zip holds no files.: 压缩包里没有文件。
it needs a password. Unpack the zip first.: 这个文件需要密码，请先解压。
it is compressed in an unusual way. Unpack the zip first.: 这个文件的压缩方式不常见，请先解压。
this file of the zip is damaged.: 压缩包里的这个文件已损坏。

# files/cut_outs.py
a picture in it cannot be read: 其中有图片无法读取

# files/edits.py
"{names} and {count} more": "{names}及另外{count}个文件"
had been edited: 已被手工修改
may have been edited: 可能已被手工修改
"{names} {how} by hand. What was there is kept in {place}. {advice}": "{names}{how}。原有内容保存在{place}。{advice}"

# files/pictures.py
the picture is over the limit of {most:,} pixels.: 图片超过了{most:,}像素的上限。
this is no picture, or is damaged. Save it as PNG or JPEG.: 这不是图片，或者图片已损坏。请另存为 PNG 或 JPEG。

# files/roster.py
no row names the columns. Add a header such as 'id,name' or '学号,姓名'.: 没有找到表头。请添加一行表头，如“学号,姓名”或“id,name”。
there is no student under the header.: 表头下面没有学生。
"{who} is already on line {line}.": "{who}已在第{line}行出现过。"
"{who} is already at {there}.": "{who}已在{there}出现过。"
an id or a name is over {most} characters. Is a quote left open?: 学号或姓名超过了{most}个字符。是不是有引号没有配对？
an id or a name takes in the row below it. Is a quote left open?: 学号或姓名把下一行也包含了进来。是不是有引号没有配对？
this row has more cells than the header. Does a name lack its quotes?: 这一行的单元格比表头多。是不是有姓名漏了引号？
"this row has no student id: {shown}": 这一行没有学号：{shown}
a spreadsheet has made {spoilt} of the id or the name. Format the column as text.: 电子表格把学号或姓名变成了{spoilt}。请把这一列设为文本格式。
"this row has no name, and seems to be no student: {shown}": 这一行没有姓名，看起来不是学生：{shown}
"this may be a student, but {cause}: {shown}": 这一行可能是学生，但{cause}：{shown}
no row of this tab names the columns. Add a header, or delete the tab: 这个工作表没有表头。请添加表头，或删除该工作表
the tab is hidden. Unhide it, or delete it: 所在的工作表已隐藏。请取消隐藏，或删除该工作表
it is above the header. Move it down, or delete it: 它在表头上方。请把它移到表头下方，或删除
its columns have no headings. Head them, or delete them: 所在的列没有列名。请补上列名，或删除这些列

# files/scanned_sheets.py
side {side} of sheet {sheet} was scanned before, as page {page} of {file}. Choose one.: 答题卡 {sheet} 的第 {side} 面已扫描过（{file} 第 {page} 页）。请选用其中一页。
side {side} of sheet {sheet} is missing. Scan it.: 答题卡 {sheet} 缺第 {side} 面，请补扫。

# files/scans.py
it has format {format}, from a newer examgen. Upgrade to read it.: 它的格式版本是{format}，出自较新的 examgen。请升级后再读取。

# files/shelves.py
If the exam has just been made anew, run this again.: 如果刚刚重新生成过试卷，请再运行一次。
this paper's file is missing. {advice}: 这份试卷的文件不见了。{advice}
it is not the picture that was stored: 它不是当初保存的那张图片
this is not the paper that the exam lists. {advice}: 这不是本次考试记录中的那份试卷。{advice}

# files/spreadsheets.py
"this spreadsheet cannot be read: {detail}.": 无法读取这个电子表格，它可能已损坏或设有密码。

# files/store.py
it already holds an exam. Choose another, or add --force.: 这里已有一场考试。请另选文件夹，或加上 --force。
its '{taken}' is not part of an exam. Choose another folder.: 其中的“{taken}”不属于任何考试。请另选文件夹。
"there is no exam here: {index} is missing.": 这里没有考试：缺少{index}。
its list of papers is not valid: 其中的试卷列表无效

# files/stored.py
"the file is damaged: {how}.": 文件已损坏：{how}。
"the file is damaged: {detail}.": 文件已损坏，无法解析其中的内容。

# files/student_columns.py
a spreadsheet has rounded the id to {id}. Format the column as text.: 电子表格把学号舍入成了{id}。请把这一列设为文本格式。

# files/student_tables.py
this row has both a student and headings. Start lists that stand side by side on the same row.: 这一行既有学生又有列名。并排的几份名单应从同一行开始。

# files/tables.py
a quote (") is left open in this row, so the rows below it cannot be told apart. Close or remove it.: 这一行有一个引号（"）没有配对，无法区分它下面的各行。请补全或删除这个引号。

# files/text.py
No such file or directory: 没有这个文件或文件夹
Permission denied: 没有权限
Access is denied: 拒绝访问
Operation not permitted: 不允许这项操作
Is a directory: 这是一个文件夹
Not a directory: 路径中有一段不是文件夹
File exists: 已有同名文件
File name too long: 文件名太长
No space left on device: 磁盘空间不足
Read-only file system: 磁盘是只读的
The process cannot access the file because it is being used by another process: 文件正被其他程序使用
this is not a text file. Save it as plain text, in UTF-8.: 这不是文本文件。请另存为 UTF-8 编码的纯文本。

# files/times.py
"in '{typed}', either number could be the month. Write the year first: 2027-03-14.": 无法判断“{typed}”中哪个数是月份。请把年份写在最前面，如 2027-03-14。
"'{typed}' is not a deadline. Write it as 2027-03-14 23:59, perhaps with a zone such as +08:00 or America/New_York.": “{typed}”不是有效的截止时间。请写成 2027-03-14 23:59 的形式，后面可加时区，如 +08:00 或 Asia/Shanghai。
this computer knows no time zone {zone}. Give an offset such as +08:00.: 本机无法识别时区 {zone}。请改写为 +08:00 这样的形式。

# files/transaction.py
another examgen command is writing to {folder}. This one waits for it.: 另一个 examgen 命令正在写入{folder}，正在等待它结束。
" Is it open in another program?": 它是不是正被其他程序打开？
"cannot write there: {reason}.{advice}": 无法写入：{reason}。{advice}
this is a folder, where a file has to go. Move it away.: 这里要写入文件，却有一个同名的文件夹。请把它移走。
a command was cut short, and this record of it is damaged or is from a newer examgen. Move the files in 'old' beside it back to their places, and delete it.: 有一个命令中途中断，而它的这份记录已损坏或出自较新的 examgen。请把旁边“old”文件夹中的文件移回原处，再删除这份记录。
a command was cut short, and is undone. {path} was edited since, and is kept as {place}.: 有一个命令中途中断，其改动已撤销。{path}在此之后被修改过，已另存为{place}。
"{name} leads out of this folder, so it is not touched.": "{name}指向这个文件夹之外，因此未作改动。"

# files/yaml_file.py
" Indent with spaces, not tabs.": 请用空格缩进，不要用制表符。
" Remove the lines of backticks.": 请删除由反引号组成的行。
" After a key, write ': ' and not the full-width '：'.": "键的后面应写半角冒号和空格“: ”，而不是全角的“：”。"
mapping values are not allowed in this context: "这里不能出现“: ”，请检查缩进，或给含冒号的文字加上引号"
could not find expected ':': 缺少冒号“:”
did not find expected key: 这里应当是一个键，请检查缩进和引号
did not find expected '-' indicator: 这里应当是以“-”开头的列表项，请检查缩进
did not find expected ',' or ']': 缺少“,”或“]”
did not find expected ',' or '}': 缺少“,”或“}”
did not find expected node content: 这里缺少一个值
found character that cannot start any token: 这个字符不能出现在值的开头
found unexpected end of stream: 文件意外结束，可能有引号没有配对
found unknown escape character: 双引号中的反斜杠后面不是合法的转义字符
block sequence entries are not allowed in this context: 这里不能开始列表项
"this is not valid YAML: it holds a control character.": 这不是合法的 YAML：其中含有控制字符。
the file holds several YAML documents. Remove the '---' lines.: 文件中有多个 YAML 文档。请删除“---”行。
the file is empty.: 文件是空的。
values are nested more than {most} deep.: 值的嵌套超过了{most}层。
nothing above is marked &{anchor}.: 上文没有标记为 &{anchor}的内容。
a key must be a plain word.: 键必须是普通的单词。
"'{key}' is given twice.": “{key}”出现了两次。
"this is not valid YAML: {problem}.{advice}": 这不是合法的 YAML：{problem}。{advice}
"this is not valid YAML: {detail}.{advice}": 这不是合法的 YAML。{advice}

# files/yaml_types.py
"a set of 'key: value' lines": "若干行“键: 值”"
a list: 列表
a single value: 单个值
the file holds more than {most:,} values.: 文件中的值超过了{most:,}个。
choice of {key} called: "{key}的选项"
", not '{value}'": ，而不是“{value}”
"{key} must be {wanted}{found}.": "{key}必须是{wanted}{found}。"
key: 键
"'{key}' is missing.": 缺少“{key}”。
"'{key}'": “{key}”
the file: 文件内容
a whole number: 整数
a number: 数
"{noun} from {least:g} to {most:g}": "{least:g}到{most:g}之间的{noun}"
true or false: true 或 false

# files/workbook_size.py
it unpacks to more than the limit of {most:,} bytes.: 它解压后超过了{most:,}字节的上限。
its sheets span more than the limit of {most:,} cells.: 它的工作表超过了{most:,}个单元格的上限。
