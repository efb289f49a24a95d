# generator/topics/garbage_collection
it must allocate from 2 to {most} objects before the stop, and allocates {count}: 暂停点之前应分配 2 至 {most} 个对象，而它分配了 {count} 个
line {line} frees memory, which is the collector's job: 第 {line} 行自行释放了内存，而这应由回收器来做
at the stop, something other than a pointer variable leads into the heap: 在暂停点处，除指针变量之外还有别的东西指向堆
at the stop, no variable points into the heap: 在暂停点处，没有变量指向堆
a pointer leads into the middle of the object from line {line}: 有指针指向第 {line} 行所分配对象的内部
there may be at most {most} roots, and as many pointers in an object: 根的个数和每个对象中指针的个数都不能超过 {most}
line {line} allocates an object of no size: 第 {line} 行分配了大小为 0 的对象
there is no garbage when the collector runs: 回收时堆中没有垃圾
no object can be reached when the collector runs: 回收时没有任何可达的对象
"it needs both old and young objects. List the old ones in a line such as 'old: A, B'": "老年代和新生代都要有对象。请用“old: A, B”这样的一行列出老年代对象"

# generator/banks
it is a graph of objects, which only {topic} takes: 它是一个对象图，只能用于 {topic}
a graph has no stop, and nothing to vary.: 对象图没有暂停点，也不能生成变体。
"this line of the graph is like none of these: {forms}.": 对象图的这一行不符合以下任何一种写法：{forms}。
the graph gives '{name}' twice.: 对象图中“{name}”出现了两次。
write a pointer as 'left -> B' or 'left -> null', not '{text}'.: 指针应写成“left -> B”或“left -> null”，而不是“{text}”。
a line of a graph may have at most {most} pointers.: 对象图的一行最多可有 {most} 个指针。
a graph needs a root and from 2 to {objects} objects, and may have {stores} assignments.: 对象图至少要有一个根，应有 2 至 {objects} 个对象，赋值最多 {stores} 条。
object: 对象
to-space overlaps the heap, which takes {size} bytes.: To 空间与堆重叠了，堆共占 {size} 字节。
this assignment follows a null pointer.: 这条赋值经过了空指针。
a path is a root and then fields, and '{name}' is neither here.: 路径应以根开头，后接各个域，而这里的“{name}”两者都不是。
