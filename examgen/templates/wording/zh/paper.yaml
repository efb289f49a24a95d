paper: 试卷 {code}
solutions: 试卷 {code} 参考答案
total: 满分 {points} 分。
name: 姓名
id: 学号
question: 第 {number} 题（{points} 分）
solution: 第 {number} 题解答
points: （{points} 分）
answer: 答
also: 以下答案同样正确：{answers}。
also-many: 正确答案共有 {count} 种，均得满分。
sheet:
  how: 请把每小题的答案写在冒号之后，写成一行。各项之间用空格分隔，多个公式之间用分号分隔。
