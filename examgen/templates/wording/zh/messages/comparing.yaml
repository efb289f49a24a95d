# verify/comparing.py
"{key} is accepted, but {tool} finds it wrong": "{key}被当作正确答案，而{tool}判定它是错的"
"{key} is accepted, but is not {answer} where {point}, as {tool} finds": "{key}被当作正确答案，但当{point}时，它不等于{tool}给出的{answer}"
the key could not be compared with the second answer: 无法将标准答案与复核得到的答案相比较
