question: 第 {number} 题：{kind}（{level}）
level: {short: 小题, easy: 基础, medium: 中等, hard: 较难}
right: "**正确：**{typed}。"
wrong: "**还不对：**你的答案 {typed} 中有错。"
mistake: 这很像一种常见错误：{name}。
hint: 提示：
made: "**({letter}) {name}。**"
no-answer: 还没有写出答案，本次不计。请重新作答。
gap: 还有空没填，本次不计。请填齐各项，没有把握的也请先写一个答案。
working-later: 解题过程在做完最后一问后给出。
repeats: 这道题你以前做过，此类题目数量有限。
solution: 完整解答
stage: {new: 未开始, begun: 练习中, troubled: 有错误待纠正, mastered: 已掌握}
first-slip: 最先出错的是第 {place} 项，请重新推算这一项。
length: 已写出的各项没有问题，但项数不对。
reread: 请重读题目中的规则，再一步一步推算。
terminal:
  how: 每个答案写成一行。直接回车则放弃本问，按 Ctrl-C 退出。练习进度会自动保存。
  order: 请按此顺序作答：{labels}
  answer: 你的答案：
  again: 再试一次：
  overtaken: 这一问刚刚已在另一个终端中作答，本次答案不计。
summary:
  title: 练习进度
  nothing: 还没有答题记录。
  column: {kind: 题型, right: 一次答对, stage: 掌握情况, level: 当前难度}
  totals: 已练习 {questions} 道题，共作答 {tried} 个小问，其中 {right} 个一次答对。
  lately: 最近 {tried} 个小问中，一次答对 {right} 个。
  cleared: 已纠正 {count} 种错误。
  not-begun: 尚未练习的知识点：{topics}。
  open: 仍需纠正的错误：
  clear: 目前没有需要纠正的错误。
  trouble: "{name}（{topic}）：再连续答对{more:word}次即可消除。"
web:
  title: 运行时存储组织练习
  about: 从小题练起，提交后立即评分。答错之后，接下来的题目会针对这个错误。
  start: 练习全部知识点
  resume: 继续上次没做完的题：{kind}
  map: 本章知识地图
  mastered: 全章共 {all} 种题型，你已掌握 {mastered} 种。
  how-to-master: 可以选一个知识点，也可以只练一种题型。某题型最难一级的题目一次全部答对，即为掌握。
  minutes: 约需 {minutes} 分钟。
  finished: 本题共 {all} 问，一次答对 {right} 问。
  troubles: 有 {count} 个错误待纠正
  swipe: 左右滑动查看全部 ↔
  enlarge: 点击放大
  shrink: 点击还原
  stale: 本题已在另一个标签页中继续作答，刚才的页面已过期，所提交的内容不计。
  you-typed: 你填写的是 {typed}。
  not-stored: 服务器未能保存你的答案，本次不计。请稍后重新提交。
  kept: 你提交的内容如下：
  own: 运行自己的程序
  other-language: English
  answer: 答案
  check: 提交
  again: 再试一次
  skip: 查看答案
  next: 下一题
  steps: 单步查看运行过程
  paste: 请粘贴 Pascal 或 C 程序，不超过 {most} 个字符。
  run: 运行
  home: 返回首页
  error:
    403: 不允许此操作。请启用 Cookie 后重新打开题目。
    404: 页面不存在。
    413: 提交的内容过长。
    429: 另一个程序正在运行，请稍后再试。
    503: 服务器暂时无法读写练习记录，本次内容没有保存。请稍后再试。
mock:
  title: 模拟考试
  sit: 参加模拟考试
  about: 每次都是一份新试卷。开考后即开始计时，离开页面也不会暂停。交卷或时间到后，才给出成绩和解答。
  length: 共 {count} 题，限时 {minutes} 分钟
  length-by-questions: 共 {count} 题，按题量限时
  start: 开考
  resume: 继续模拟考试：{title}（还剩 {minutes} 分钟）
  past: 最近的成绩
  left: 剩余时间
  save: 保存
  saved: 已保存
  unsaved: 未能保存，正在重试
  no-script: 只有在考试结束前保存的答案才计分，请随时点击“保存”。
  hand-in: 交卷
  blank: 尚未作答：
  sure: 确定交卷吗？交卷后不能再修改。
  too-late: 这次提交送达时考试已经结束，只有此前保存的答案计分。
  see-marks: 查看成绩
  time-up: 考试时间已到，已按保存的答案评分。
  handed-in: 已交卷，用时 {minutes} 分钟。
  unmarked: 还有 {unmarked} 分的题目需对照参考答案自行评分。
  question: 第 {number} 题
  nothing: 未作答。
  model: 参考答案
  own-mark: 自评得分（满分 {most} 分）
  save-marks: 保存评分
  unread: "{parts} 的自评得分没有保存。请填写 0 到该问满分之间的数。"
  practise: 专项练习：{kind}
  another: 再考一次
