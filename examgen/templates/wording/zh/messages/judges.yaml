# judges/__init__.py
a part of this exam is marked in a way that needs a newer examgen. Upgrade it.: 本考试有小题的评分方式需要更新版本的 examgen，请先升级。
