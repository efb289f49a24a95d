# practice/exercise.py
there is no exercise at this address.: 这个地址没有对应的练习。

# practice/playground.py
a pasted program may have at most {most:,} characters.: 粘贴的程序最多只能有{most:,}个字符。

# practice/progress.py
it is from a newer examgen. Upgrade to read it.: 它出自较新的 examgen，请升级后再读取。
"progress cannot be kept here: {detail}.": 无法在这里保存练习进度。
