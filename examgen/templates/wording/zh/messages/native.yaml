# model/native/c_literals.py
it has a character outside ASCII, or an escape by number: 它含有非 ASCII 字符或数字转义序列
it is joined to the next one: 它与下一个字符串相连
"it follows an #if": "它位于 #if 之后"
it stands in a macro or after sizeof: 它位于宏中或 sizeof 之后
it may fill an array inside a struct: 它可能用于初始化结构体中的数组
