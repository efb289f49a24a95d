"a part of this exam is marked in a way that needs a newer examgen. Upgrade it.": "本考试有小题的评分方式需要更新版本的 examgen，请先升级。"
"the key {key} does not work: with it, {tool} gives {answer}": "答案 {key} 不可行：代入后 {tool} 得到 {answer}"
