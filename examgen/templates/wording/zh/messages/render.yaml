# render/docx/placeholders.py
"'{mistyped}' needs two braces on each side, as in {{questions}}.": “{mistyped}”两侧各需要两个花括号，如 {{questions}}。
placeholder: 占位符

# render/docx/template.py
Open it in Word or WPS, and save it as a Word Document (.docx): 请用 Word 或 WPS 打开它，另存为 Word 文档（.docx）
the template is damaged, or is no Word document. {save_as}.: 模板已损坏，或者不是 Word 文档。{save_as}。
the page, column or cell for the questions is too narrow. They need {least} mm.: 放置试题的页面、栏或单元格太窄，至少需要{least}毫米。
"{{questions}} stands in a header, a footer or a text box. Move it to the page itself.": "{{questions}} 位于页眉、页脚或文本框中。请把它移到正文里。"
"{{questions}} stands in the template {count} times. Keep one.": "{{questions}} 在模板中出现了{count}次。请只保留一处。"
the template is over the limit of {most:,} bytes. Compress its pictures.: 模板超过了{most:,}字节的上限。请压缩其中的图片。
the template is an old .doc file, or has a password. {save_as} with no password.: 模板是旧式的 .doc 文件，或者设有密码。{save_as}，不要设密码。
"{size:,} bytes or {count:,} files": "{size:,}字节或{count:,}个文件"
the template unpacks to more than the limit of {limit}.: 模板解压后超过了{limit}的上限。
the template is compressed in an unusual way. {save_as}.: 模板的压缩方式不常见。{save_as}。
the template can hold macros. {save_as}, which leaves them out.: 模板可能含有宏。{save_as}，这样会去掉宏。
"the template takes something from outside itself: {target}. Break the link, or insert the picture itself.": 模板引用了外部内容：{target}。请断开链接，或直接插入图片。
"{placeholder} stands in a footnote or an endnote, where it cannot be filled in.": "{placeholder}位于脚注或尾注中，在那里无法填入内容。"

# render/homework.py
the homework page cannot tell {student} from another student. Give each an id of their own.: 作业网页无法区分{student}和另一名学生。请为每人填写不同的学号。

# render/lms/canvas.py
question {number} is over Canvas's limit of {most:,} characters of HTML.: 第{number}题的 HTML 超过了 Canvas 的上限（{most:,}个字符）。

# render/typesetting.py
Chinese characters: 汉字
no font on this machine has {what}. For Chinese, install Noto Serif CJK SC (on Debian or Ubuntu, the package fonts-noto-cjk), and run this again.: 本机没有包含{what}的字体。如需中文，请安装 Noto Serif CJK SC（在 Debian 或 Ubuntu 上是软件包 fonts-noto-cjk），然后重试。
