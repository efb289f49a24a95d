format: 1
concepts:
  - id: static-local-counts
    topic: c-memory
    apart: [static-local-is-one]
    question:
      en: A C function's body is `static int n = 5; n = n + 1; return n;`. What does its third call return?
      zh: 某 C 函数的函数体为 `static int n = 5; n = n + 1; return n;`。第三次调用返回什么？
    right: '8'
    why:
      en: n is initialised once and keeps its value, so the calls return 6, 7 and 8.
      zh: n 只初始化一次并保持其值，三次调用依次返回 6、7、8。
    wrong:
      - text: '6'
        why:
          en: The initialisation is not repeated at each call.
          zh: 初始化并不在每次调用时重复执行。
        mistake: static-local-on-stack
      - text: '7'
        why:
          en: The first call already adds 1, and returns 6.
          zh: 第一次调用就已加 1，返回的是 6。
      - text: '3'
        why:
          en: n starts from 5, not from 0.
          zh: n 的初值是 5，不是 0。

  - id: life-of-a-literal
    topic: c-memory
    apart: [areas-of-memory]
    question:
      en: A C function runs `char *s = "abc"; return s;`. May its caller read the string?
      zh: 某 C 函数执行 `char *s = "abc"; return s;`。调用者可以读取这个字符串吗？
    right:
      en: 'Yes: the literal lasts for the whole run'
      zh: 可以，字符串常量在运行期间一直存在
    why:
      en: A string literal has static storage. Only the pointer s ends with the call.
      zh: 字符串常量是静态存储的，随调用结束的只是指针 s。
    wrong:
      - text:
          en: 'Yes: the return copies the characters'
          zh: 可以，返回时会复制这些字符
        why:
          en: Only the pointer is copied.
          zh: 被复制的只是指针。
        mistake: pointer-for-target
      - text:
          en: 'No: the characters were in the {frame}'
          zh: 不可以，这些字符位于已释放的{frame}中
        why:
          en: s was local, but what it points at is not.
          zh: s 是局部的，但它指向的内容不是。
        mistake: pointer-for-target
      - text:
          en: 'No: the literal is freed with its last pointer'
          zh: 不可以，常量随指向它的指针一起释放
        why:
          en: C counts no references, and a literal is never freed.
          zh: C 语言不做引用计数，字符串常量也不会被释放。

  - id: static-local-is-one
    topic: c-memory
    apart: [areas-of-memory]
    truth:
      en: All the recursive calls of a C function share one copy of its static local.
      zh: C 函数的所有递归调用共用同一个静态局部变量。
    falsehood:
      en: Each recursive call of a C function gets its own copy of its static local.
      zh: C 函数的每层递归调用各有一个静态局部变量。
    why:
      en: A static local lies in static data. Only its name is local.
      zh: 静态局部变量位于静态数据区，只有它的名字是局部的。
    mistake: static-local-on-stack

  - id: who-starts-at-zero
    topic: c-memory
    truth:
      en: In C, a global int with no initialiser always starts at 0.
      zh: 在 C 语言中，未写初值的全局 int 变量，初值总是 0。
    falsehood:
      en: In C, an automatic int with no initialiser always starts at 0.
      zh: 在 C 语言中，未写初值的自动 int 变量，初值总是 0。
    why:
      en: Variables of static storage start at zero. An automatic one has no value until it is set.
      zh: 静态存储的变量初值为零，自动变量在赋值之前没有确定的值。
    mistake: dangling-has-a-value

  - id: areas-of-memory
    topic: c-memory
    question:
      en: Match each thing in a running C program with the place where it usually is.
      zh: 把运行中的 C 程序的各项内容与其通常所在的位置配对。
    pairs:
      - term:
          en: a function's instructions
          zh: 函数的指令
        meaning:
          en: The code area
          zh: 代码区
      - term:
          en: a global variable
          zh: 全局变量
        meaning:
          en: The static data area
          zh: 静态数据区
      - term:
          en: a large automatic array
          zh: 较大的自动数组
        meaning:
          en: The stack
          zh: 栈
      - term:
          en: a block from `malloc`
          zh: '`malloc` 分配的块'
        meaning:
          en: The heap
          zh: 堆
      - term:
          en: the address of the stack's top
          zh: 栈顶的地址
        meaning:
          en: A register
          zh: 寄存器
