# cli/check.py
blueprint: 试卷蓝图

# cli/concepts.py
topic: 知识点
