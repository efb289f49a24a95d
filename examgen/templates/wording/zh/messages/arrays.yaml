# verify/checks/array_formula.py
no values were found for which the array exists: 没有找到能使该数组存在的变量取值
