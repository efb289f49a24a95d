# reports/folder.py
The new results do not have those edits. To change a mark, use the marks table or a ruling.: 新的成绩中不含这些修改。要改分，请使用登分表或复核记录。
