# As taught at the University of Electronic Science and Technology of China.
format: 1
name: uestc
plus-one: in-f
parameters: below-header
terms:
  zh:
    static-link: 静态链接
    dynamic-link: 动态链接
    static-chain: 静态链接
    dynamic-chain: 动态链接
    by-value: 按值传递
    by-reference: 按引用传递
