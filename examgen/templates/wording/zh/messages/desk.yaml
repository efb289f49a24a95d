# desk/authoring/program_form.py
this is not a bank with a list of programs.: 这不是一个列有程序的题库。

# desk/grading/bench.py
the exam has changed since this page was opened, so that was not saved. Copy what you typed, and reload.: 打开本页之后，试卷或答卷已有变化，本次操作未保存。请先复制已输入的内容，再刷新页面。

# desk/jobs.py
"this could not be finished: {cause}": 任务未能完成：{cause}

# desk/papers/made.py
the papers have changed since this page was opened, so nothing was done.: 打开本页之后试卷已有变动，本次操作没有执行。
the questions take about {needed} minutes, but the paper allows {allowed:g}.: 完成全部题目约需{needed}分钟，而试卷限时{allowed:g}分钟。

# desk/papers/making.py
work has been handed in or marked on these papers, so they are not made again.: 这套试卷已有答卷或评分，不能重新制卷。

# desk/setting/outside.py
"{name} cannot be the name of a file.": "{name}不能用作文件名。"

# desk/setting/proof.py
the desk shows papers of up to {most} generated questions.: 工作台最多能显示含{most}道自动生成题目的试卷。

# desk/setting/tidy.py
the file holds more values than a blueprint may.: 文件中的内容超出了试卷蓝图的上限。

# desk/setting/written.py
this question has been removed or rewritten since the page was opened.: 打开本页之后，这道题已被删除或改写。
this is not a blueprint with a list of questions.: 这不是一份列有题目的试卷蓝图。

# desk/shortcut.py
a launcher cannot hold this name. Rename the folder.: 启动文件中无法写入这个名称，请给文件夹改名。

# desk/standing.py
"its folder cannot be read: {cause}.": 无法读取它的文件夹：{cause}。

# desk/starting.py
what you chose is no longer there. Choose again.: 所选的内容已不存在，请重新选择。

# desk/workspace.py
"{name} lies outside the desk's folder. Copy it in first.": "{name} 不在工作台的文件夹内，请先把它复制进来。"
