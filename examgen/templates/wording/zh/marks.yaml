paper: 试卷 {code}
provisional: 暂定
right: 正确。
blank: 未作答。正确答案是 {key}。
wrong: 你的答案是 {typed}，正确答案是 {key}。
follows: 此答案与你在 {part} 中的答案一致，因此得一半分。
guess: 无需读题即可写出的答案不得分。
unreadable:
  number: '无法识别“{typed}”：应为一个整数。'
  numbers: '无法识别“{typed}”：应为若干整数。'
  count-numbers: '无法识别“{typed}”：应为{count:word}个整数。'
  name: '无法识别“{typed}”：应为 {names} 之一。'
  names: '无法识别“{typed}”：应从 {names} 中选择。'
  count-names: '无法识别“{typed}”：应从 {names} 中写出{count:word}项。'
  formula: '无法识别“{typed}”：应为由 {names} 构成的公式。'
  count-formulas: '无法识别“{typed}”：应为{count:word}个公式，用分号分隔。'
  symbol: '无法识别“{typed}”：{symbol} 不在 {names} 之中。'
  shorter: '无法识别“{typed}”：答案过长或过于复杂。'
