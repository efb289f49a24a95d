calls:
  after: 按 {chain} 的顺序调用后的运行栈：
