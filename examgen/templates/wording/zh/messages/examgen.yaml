# Each key is the template of a `Message` in the code. A file serves a package, and a template that several use stands once.

# api.py
difficulty: 难度
size: 篇幅
language: 语言
submission to keep: 计分方式

# errors.py
"{others} and {last}": "{others}和{last}"
"{others} or {last}": "{others}或{last}"
"{some}, {more}": "{some}、{more}"
" Did you mean '{name}'?": 是不是指“{name}”？
" Choose from: {names}.": 可选：{names}。
there is no {what} '{name}'.{advice}: 没有{what}“{name}”。{advice}

# publishing.py
The new files do not have those edits.: 新文件中不含这些修改。
