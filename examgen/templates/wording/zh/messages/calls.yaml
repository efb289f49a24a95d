# verify/checks/array_formula.py
no values were found for which the array exists: 没有找到能使该数组存在的变量取值

# verify/checks/environments.py
a routine that is passed takes a routine itself: 作为参数传递的过程本身还带有过程参数

# verify/checks/sequence_operands.py
no right-hand sides can make the printed sequence work: 无论右部怎样填写，题中的指令序列都无法正确执行
