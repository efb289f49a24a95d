home:
  folder: 考试文件保存在本机：{folder}
  welcome:
    title: 命题、制卷、阅卷，都在这里完成
    about: 为每位学生生成不同的运行时存储组织试题，答案由程序算出。您的自拟题也可以排进同一份试卷。
    start: 新建第一场考试
    setting: 从现成的试卷开始，或按知识点选题，随时预览印刷效果。
    papers: 导入学生名单，即可得到送印文件、评分标准和详细解答。
    grading: 导入收回的答卷。只有无法自动判定的部分需要您过目。
    results: 导出成绩册、每位学生的反馈和试卷分析。
  missing: "{count} 人未交卷"
  states:
    empty: {badge: 命题中, about: 还没有题目}
    setting: {badge: 命题中, about: "{questions} 道题 · {points} 分"}
    faulty: {badge: 命题中, about: 有内容需要修改}
    made: {badge: 已制卷, about: "共 {papers} 名学生"}
    versions: {badge: 已制卷, about: "共 {papers} 套，未使用名单"}
    ungraded: {badge: 收卷中, about: 有新内容等待评阅}
    handing-in: {badge: 收卷中, about: "应交 {papers} 份，已交并评完 {handed_in} 份"}
    to-look-at: {badge: 阅卷中, about: "{count} 处待处理 · 已交 {handed_in} 份"}
    graded: {badge: 已评完, about: "共 {handed_in} 份答卷"}
    graded-elsewhere: {badge: 已评完, about: 成绩册在它的 results 文件夹中}
    damaged: {badge: 无法打开}
  next: {setting: 继续命题, papers: 下载试卷, grading: 去阅卷, results: 查看成绩, progress: 查看进度}
starting:
  title: 新建考试
  from-ready: 选一份现成的试卷，或从空白开始
  from-earlier: 也可以沿用您已有的考试
  measures: "{questions} 道题 · {points} 分 · {minutes} 分钟"
  ready:
    quiz: {title: 随堂测验, about: 静态链、作用域和参数传递的小题。}
    homework: {title: 课后作业, about: 活动记录、调用、静态链、数组和传参。}
    midterm: {title: 期中考试, about: 覆盖全章，从活动记录的布局到闭包。}
    final-zh: {title: 期末试卷, about: 带密封线的高校试卷。两道题自动生成，其余为示例，可换成自己的题目。}
  nothing: {title: 空白试卷, about: 每道题都由您自己挑选。}
  loose: 本文件夹中的试卷描述文件
  name: 标题
  name-hint: 可以稍后再填
  too-long: 最多 {most} 个字符。
  avoid: 自动生成的题目不与那场考试重复
  create: 创建考试
papers:
  tabs:
    papers: {overview: 下载}
    amending: {late: 补加学生, swapping: 换题}
    verifying: {outcome: 核验答案}
    making: {form: 重新制卷}
  jobs: {dealing: 正在生成题目, writing: 正在生成文件, verifying: 正在用真实的编译器核验答案}
  languages: {en: 英文, zh: 中文, both: 中英对照}
  formats:
    pdf: PDF
    docx: Word
    html: 网页
    homework: 全班共用的作业网页
    latex: LaTeX
    markdown: Markdown
    docx-fragment: Word（仅题目）
    latex-fragment: LaTeX（仅题目）
    sheet: 纯文本答题纸
    moodle: Moodle
    canvas: Canvas
    json: JSON 数据
  roster:
    title: 学生名单
    about: 导入名单后，每份试卷都会印上学生的学号和姓名。也可以不用名单。
    drop: 把名单拖到这里，或点击选择文件
    drop-another: 换一份名单
    drop-hint: Excel 或 CSV，不超过 20 MB。须有“学号”“姓名”等表头。
    paste: 或直接粘贴名单
    edit: 修改粘贴的名单
    paste-label: 每行一名学生
    paste-hint: 填学号和姓名即可。如有更多列，请在第一行写明表头，如：学号、姓名、班级、语言。
    read: 读取名单
    nothing: 请先粘贴名单。
    changed: 名单已在另一个窗口中改动，请核对后重试。
    mend: 名单未能读取。请先改正，或不用名单。
    remove: 不用名单
    count: "{count} 人"
    share: "{name}：{count} 人"
    id: 学号
    name: 姓名
    class: 班级
    language: 试卷语言
  template:
    title: 院系的 Word 试卷模板
    about: Word 试卷将沿用模板的卷首、页眉和字体。题目排在模板中写有 `{mark}` 的位置；没有则排在末尾。
    drop: 把模板拖到这里，或点击选择文件
    drop-another: 换一个模板
    hint: Word 文档，不超过 100 MB
    will-be-used: 将用您导入的模板生成 Word 试卷。
    without: 不使用该模板
    in-use: 使用中
  make:
    title: 生成试卷
    again: 重新制卷
    again-warning: 重新制卷会替换全部试卷和答案，换过的题也不保留。已印好的试卷可能无法再评阅，因此请只在考前操作，并全部重印。
    again-confirm: 确定替换全部试卷吗？已印好的试卷须作废。
    obstacles:
      empty: 这场考试还没有题目。
      faulty: 题目中有内容需要先修改。
      avoid: 这场考试要避开以往某场考试的题目，但那场考试已无法打开。
    to-questions: 去命题
    avoids: 自动生成的题目不会与“{exams}”重复。
    avoid-nothing: 允许重复
    dealing: 分卷方式
    each: "**一人一卷**：生成的题目各不相同，可防抄袭。"
    few: "**A、B 卷**：几套试卷轮流发放，便于人工阅卷。"
    no-roster: 不用名单时，将生成几套试卷供复印，由学生自己填写姓名。
    versions: 套数
    versions-fault: 请输入 1 到 {most} 之间的整数。
    others: "另有 {count} 名学生不在名单中但已有试卷，将一并重新制卷：{names}"
    without-others: 不再为他们制卷
    formats: 文件格式
    formats-hint: 其他格式以及 Moodle、Canvas 题库文件，制卷后随时可以下载。
    formats-fault: 请至少选择一种格式。
  copy:
    title: 这套试卷不能重新生成
    has-work: 这场考试已有答卷、复核记录或评分。新试卷的答案不同，重新制卷会使这些内容作废。
    made-elsewhere: 这场考试不是在工作台上命题的，不能在此修改题目。
    about: 您可以以它为底稿新建一场考试，修改题目后另行制卷。
    start: 复制为新考试
  count: "{count} 份试卷"
  in-versions: "分 {count} 套"
  version: "{name} 卷"
  outdated: 制卷之后题目或卷首有过修改，现有试卷不包含这些修改。
  revised: 阅卷时修改过评分细则，此前生成的评分标准和详细解答中仍是原来的细则。实际评分以下列细则为准：
  print-revised: 按新细则重新生成评分标准和详细解答
  ready: 文件已生成。
  for-students: 发给学生
  no-keys: 不含答案
  for-you: 仅供教师
  holds-keys: 含答案，请保密
  download: 下载
  whose: 学生或卷别
  format: 格式
  code: 试卷编号
  everyone: 全部（压缩包）
  only-new: 仅新增或更换的试卷
  afterwards: 收回答卷后，即可导入评阅。
  parcels:
    printer: {title: 送印文件, about: 全部试卷合为一个 PDF。每份另起一张纸，单双面打印均可。}
    sheets: {title: 答题卡（单独打印）, about: 送印文件中每份试卷之后已附有答题卡。请双面打印。}
    papers: {title: 单份试卷, about: 请只把本人的试卷发给学生。网页版可以直接作答。}
    homework: {title: 全班共用的作业网页, about: 可发到教学平台或班级群，学生输入学号即可打开本人的题目。知道他人学号的人也能看到其题目。}
    key: {title: 参考答案及评分标准, about: 含常见错误答案及其得分。}
    solutions: {title: 详细解答, about: 每份试卷的解题步骤。}
    marks: {title: 空白登分表, about: 人工阅卷时，用电子表格登记分数。}
    export: {title: 在线测验题库, about: 可导入教学平台。}
  files: {printer: 送印文件, sheets: 答题卡, papers: 试卷, homework: 作业, key: 评分标准, solutions: 详细解答, marks: 登分表, new: 补印, moodle: moodle, canvas: canvas, json: 答案}
  reprint:
    title: 有 {count} 份试卷需要补印
    download: 下载补印文件
    done: 已印好
    replaces: 替换的原试卷
    added: 新增
    about: 其他试卷没有变动。下方的文件均已更新，请同时重新下载答案。
  late:
    about: 为补加的学生生成同样规格的试卷，已有的试卷不受影响。
    one: 补加一名学生
    several: 按名单补加
    several-about: 名单可以只列补加的学生，也可以是最新的全班名单。生成试卷前会先列出新增的学生。
    add: 生成 {count} 份试卷
    found: 名单共 {listed} 人，其中 {count} 人还没有试卷。
    none: 名单中的学生都已有试卷。
    clear: 清除名单
    no-id: 请填写学号。
    has-one: 这名学生已有试卷。
  swap:
    about: 换成同一题型的另一道题，分值不变。
    question: 要换的题目
    numbered: "**第 {number} 题**　{title}"
    own: "**第 {number} 题**　自拟题，没有可换的题目"
    whose: 换题范围
    all: 全部 {count} 份试卷
    hint: 换题后的试卷有新的编号，需要重印。若学生仍用原试卷作答，也照样可以评阅。
    choose: 请选择一道题。
    confirm: 确定换题吗？有变动的试卷需要重印。
    go: 换题
  verify:
    about: 答案由 examgen 算出。如需复核，可以用本机上的编译器运行题中的程序；真实编译器中没有的模型，则由另一套独立实现重新计算。这一步不是必需的，人数较多时可能需要几分钟。
    go: 开始核验
    again: 重新核验
    all: 全部 {confirmed} 个答案均核验无误。
    some: 已核验 {confirmed} 个答案，均无误。其余 {unchecked} 个，本机无法核验。
    none: 本机无法核验这些题目。
    differ: 有 {differ} 个答案与复核结果不一致，请在考前换掉相应的题目。另有 {confirmed} 个一致，{unchecked} 个未核验。
    by: 其中 {real} 个由真实编译器给出，{separately} 个由独立实现给出。
    part: 小题
    finding: 核验结果
