paper: 试卷 {code}
solutions: 试卷 {code} 参考答案
total: 满分 {points} 分
minutes: 考试时间 {time} 分钟
time: 考试时间：{time}
own-name: 姓名：{text}
own-id: 学号：{text}
own-class: 班级：{text}
version: "{letter}卷"
strong-version: "**{letter}卷**"
page-number: "{page} / {pages}"
number: "{number}"
class: 班级
name: 姓名
id: 学号
question: 第 {number} 题（{points} 分）
timed: 第 {number} 题（{points} 分，约 {minutes} 分钟）
solution: 第 {number} 题解答
points: （{points} 分）
points-each: （每空 {each} 分，共 {points} 分）
rubric: 评分标准：
rubric-start: 从满分起算。
rules:
  title: 各题所用的约定
  label: 约定 {number}
  scope: （第 {questions} 题）：
  aside: （{title}）
  apply: 本题采用卷首的{names}。
answer: 答
also: 以下答案同样正确：{answers}。
also-working: 答案不限于此，符合要求的均算正确。
also-many: 正确答案共有 {count} 种，均得满分。
key:
  title: 评分标准
  share: 带下划线的项（如 {sample}）为得分点，其余各项答对不得分。每小题的得分等于其分值乘以得分点中答对的比例。
  slips: 其余各项每错一项或多写一项扣 0.5 分。得分按 0.5 分向下取整，最低为 0 分。
  caps: 表中列出的错误答案按箭头后的分数给分。各项全部相同或依次加 1 的错误答案不得分。
  many: 正确答案多于十种的小题不给部分分。
  no-name: 答案为一组名字时，一个正确的名字也没有写出的不得分。
  net: 答案为一组名字时，答案中的每个名字分值相同，每多写一个名字扣去同样的分值。
  chance: 注明“可猜中”的小题，答对的得分点数和得分点总数都先减去该数，再求比例。
  by-chance: （可猜中 {count} 项）
  each: 按空给分：每小题的分值平均分给答案的各项，得分保留两位小数，其后舍去。所写项数多于答案时，按所写项数平分。
  whole: 答案为一组名字或只有一项的小题，全对得满分，否则不得分。
  listed: 表中列出的错误答案按箭头后的分数给分。
  by-running: 注明“其他可行答案均可”的小题只列出一种答案。遇到别的答案，请手工执行检验，或录入后由 examgen 运行判定。可行的得满分，否则不得分。
  any-that-works: 其他可行答案均可
  points-each: "{points}（每空 {each}）"
  follows: 由学生本人前面小题的错误答案正确推出的答案至少得一半分（按 0.5 分向下取整）。
  version: 第 {number} 套
  papers: 试卷编号：{codes}。
  more: 共 {count} 种正确答案
  column: {part: 小题, points: 分值, answer: 答案, wrong: 常见错误答案}
page:
  save: 保存答题卡
  copy: 复制为文本
  clear: 清除本机上的作答
  how: 答完后请保存答题卡并提交该文件，或复制为文本，粘贴到教学平台的答题框中。本页面不会上传任何内容。
  draft: 草稿自动保存在本浏览器中。如使用公用电脑，提交后请清除。
  draft-by-id: 草稿按学号保存在本浏览器中，再次填写学号即可恢复。如使用公用电脑，提交后请清除。
  say:
    saved: 请提交下载目录中的文件 {file}。如果找不到该文件，请改用“复制为文本”。
    copied: 已复制。请完整粘贴到答题框中，不要改动。
    copy-by-hand: 请全选并复制下面的文本，再粘贴到答题框中。
    blank: 你还没有作答。
    nameless: 尚未填写学号和姓名，请在卷首填写。
    anyway: 如仍要继续，请再点一次。
    unanswered: 尚未作答：{parts}。
    doubtful: 请检查答案格式：{parts}。
    sure: 本页的全部作答和草稿都将清除。确认清除请再点一次。
    cleared: 已清除。
    no-draft: 当前浏览器无法保存草稿，离开本页前请先保存或复制答案。
    faults:
      number: 请填写整数，如 12 或 -8。
      address: 请填写地址，如 0x1f40 或 8000。
      one-number: 每空只填一个数。
      worked-out: 请填写计算结果。
      name: 请填写以下之一：{names}。
      names: 请从以下各项中选择：{names}。
      location: 请填写寄存器，或寄存器加偏移量。
      formula: 只能使用以下符号：{names}。
      unfinished: 公式不完整，请检查括号和末尾。
homework:
  title: 作业
  about: 输入学号，即可打开你本人的题目。本页面无需联网。
  id-or-name: 学号（没有学号的请填姓名）
  open: 打开作业
  opening: 正在打开……
  unknown: 没有找到该学号的作业，请核对学号。如果是补选的课程，请向老师索取最新的文件。
  damaged: 文件已损坏，请重新下载。
  no-script: 如果这行字一直不消失，说明页面无法在此运行。请下载完整的文件，再用浏览器打开。
  leave: 更换学号
sheet:
  use-it: "**请将答案写在答题卡上，写在本试卷上无效。**"
  in-order: 依次填写：
  how: 请把每小题的答案写在冒号之后，写成一行。各项之间用空格或逗号分隔，多个公式之间用分号分隔。
