left-to-right: 运算对象和实参均按从左到右的顺序求值。
right-side-first: 在 x += e 这类赋值中，先对 e 求值，再读取 x。
outermost: 本题把所有函数之外的部分看作主程序，名为 {name}，它有自己的活动记录，所有函数都嵌套在其中。
