left-to-right: 运算对象和实参均按从左到右的顺序求值。
