# scan/batch.py
no such page has been scanned.: 扫描件中没有这一页。
this exam has no sheet {code} with a side {side}.: 这场考试没有答题卡 {code} 的第 {side} 面。
paper {code} names no student, so the page needs a student's id.: 试卷 {code} 未指定学生，请填写这一页的学号。

# scan/extra.py
reading scans needs the extra `scan`. In a clone, run {command}, or else install examgen again as {package}.: 识别扫描件需要可选组件 `scan`。请在源码目录中运行 {command}，或以 {package} 为包名重新安装。

# scan/owners.py
the student's id is not certain. Say whose page it is.: 学号无法确定。请指定这一页是谁的。

# scan/page.py
this does not look like an answer sheet. Assign it or set it aside.: 这一页不像答题卡。请指定它的归属，或将它搁置。
its QR code cannot be read. Assign the page.: 二维码无法识别。请指定这一页的归属。
it shows more than one page. Scan each by itself.: 图中有不止一页答题卡，请逐页扫描。
its corner marks or its boxes cannot be found. Scan it again, whole, flat and darker.: 找不到定位标记或答题框。请把整页放平、调深颜色后重新扫描。
this exam has no answer sheets to scan. Make it with --answers sheet.: 这场考试没有答题卡可供扫描。出卷时请加上 --answers sheet。
this is a sheet of paper {code}, which is not of this exam.: 这是试卷 {code} 的答题卡，不属于这场考试。

# scan/sources.py
it has more pages than the limit of {most:,}. Split it.: 页数超过了 {most:,} 页的上限，请拆分成几个文件。
the page is larger than the limit of {most:,} points a side.: 页面边长超过了 {most:,} 磅的上限。
the picture is over the limit of {most:,} pixels. Scan at 300 dpi.: 图像超过了 {most:,} 像素的上限，请用 300 dpi 扫描。
this PDF needs a password. Save a copy without one.: 这个 PDF 设有密码，请另存一份不带密码的。
HEIC photos cannot be read. Export them as JPEG, or set the camera to Most Compatible.: 无法读取 HEIC 格式的照片。请导出为 JPEG，或把相机格式设为“兼容性最佳”。
this file is damaged, or is no PDF, JPEG, PNG, TIFF, WebP or BMP.: 文件已损坏，或者不是 PDF、JPEG、PNG、TIFF、WebP、BMP 格式。
