untitled: 试卷 {code}
variant: 第 {number} 题（变体 {variant}）
choose: 本小题不必写出答案，请选出正确的一项。
something-else: 其他
perhaps: 一种常见错误会得出这个值，请对照检查：
in: 是
out: 否
type:
  letter: 本小题不必写出答案，请填写正确选项的字母。
  set: 逐项作答：属于答案的填 `y`，不属于的填 `n`。
  names: 名称请按以下写法填写：{names}。
  several: 一个空对应多项时，请按顺序逐项填写，各项之间用一个空格分隔。
  all: 请把完整答案填在一个空内，各项之间用一个空格分隔；若一项也没有，填“无”。
