// Prints the document that `render/typesetting.py` passes in as JSON. Its text is data, and is never read as markup.
// `render/fitting.py` estimates the lengths that are set here. Columns are stacked, because a grid or a table sets
// each of its cells up to three times.
#let (items, ..data) = json(bytes(sys.inputs.document))
#let mono = ("DejaVu Sans Mono", ..data.fonts)
#let colon = if data.lang == "zh" { "：" } else { ": " }
#let writing-line = 8mm
#let unbounded = 200pt // extra width for lines that must not wrap

#set text(font: ("Libertinus Serif", ..data.fonts), size: 10pt, lang: data.lang, hyphenate: false)
#set text(top-edge: 8pt, bottom-edge: -2pt)
#set par(leading: if data.lang == "zh" { 3.4pt } else { 2.2pt }, spacing: 5pt)
#set smartquote(enabled: false)

#let styles = (
  code: text.with(font: mono, size: 0.85em),
  strong: text.with(weight: "bold"),
  variable: text.with(style: "italic"),
  subscript: sub,
  superscript: super,
  underline: underline,
)
#let spans(all) = for span in all { if type(span) == str { span } else { styles.at(span.at(0))(span.at(1)) } }

#let heading-of(item) = block(sticky: true, above: 15pt, below: 6pt, {
  let title = text(size: if item.level == 1 { 16pt } else { 11.5pt }, weight: "bold", spans(item.text))
  if item.score_box == () { title } else {
    let scores = table(
      columns: item.score_box.len(),
      rows: (auto, 20pt),
      stroke: 0.5pt,
      inset: (x: 8pt, y: 3pt),
      ..item.score_box.map(spans),
    )
    grid(columns: 2, column-gutter: 12pt, align: horizon, scores, title)
  }
})

#let masthead(item) = block(width: 100%, sticky: true, below: 10pt, align(center, {
  block(below: 8pt, text(size: 16pt, top-edge: 1em, weight: "bold", spans(item.title)))
  item.lines.map(spans).join(linebreak())
}))

#let scores(item) = block(breakable: false, below: 10pt, table(
  columns: (auto, ..(1fr,) * (item.rows.at(0).len() - 1)),
  align: center + horizon,
  stroke: 0.5pt,
  inset: (x, y) => (x: if x == 0 { 10pt } else { 2pt }, y: if item.rows.at(y).last() == () { 8pt } else { 4pt }),
  ..item.rows.join().map(spans),
))

// Each stretch between empty lines is a paragraph, so that an empty line takes less room than another.
#let listing(item) = block(breakable: false, {
  set text(font: mono, size: 8.5pt, ligatures: false, kerning: false, overhang: false)
  set par(leading: -0.7pt, spacing: 3pt)
  let code = item.stretches.map(runs => for (plain, keyword) in runs { plain + text(weight: "bold", keyword) })
  place(text(fill: luma(100), item.numbers.join(parbreak())))
  pad(left: item.indent * 1pt, right: -unbounded, code.join(parbreak()))
})

#let tabular(item) = block(width: 100%, breakable: false, pad(x: -unbounded, align(center, {
  let (leading, pitch) = if data.lang == "zh" { (3.2pt, 13.2pt) } else { (2.6pt, 12.6pt) }
  set par(leading: leading)
  let column(cells) = block(inset: (x: 4pt, y: leading / 2), align(left, spans(cells)))
  let rules(lines, stroke) = for count in lines {
    place(top + left, dy: count * pitch, line(length: 100%, stroke: stroke))
  }
  block(stroke: (y: 0.5pt), clip: true, {
    stack(dir: ltr, ..item.columns.map(column))
    rules(item.rules.slice(0, 1), 0.5pt)
    rules(item.rules.slice(1), 0.3pt + luma(190))
  })
})))

#let drawing(item) = box(width: item.width * 1pt, height: item.height * 1pt, {
  set place(top + left)
  set text(font: mono, size: item.em * 1pt, ligatures: false, kerning: false)
  set text(top-edge: "baseline", bottom-edge: "baseline")
  let unit = item.unit * 1pt
  place(image(bytes(item.strokes), format: "svg", width: 100%, height: 100%, fit: "stretch"))
  for (x, y, words, bold) in item.labels {
    place(dx: x * unit, dy: y * unit, if bold { text(weight: "bold", words) } else { words })
  }
})

#let captioned(body, caption) = block(width: 100%, breakable: false, align(center, {
  body
  if caption != () { block(above: 4pt, spans(caption)) }
}))

#let boxes(item) = block(breakable: false, above: 3pt, below: 8pt, for (label, width) in item.labels {
  box(width: width * 1pt, height: 30pt, {
    place(top + center, pad(x: -unbounded, spans(label)))
    place(bottom + center, rect(width: item.box * 1pt, height: 19pt, stroke: 0.5pt))
  })
})

#let prompt(item) = block(width: 100%, breakable: false, below: 8pt, {
  let rule = box(width: 64pt, height: 14pt, stroke: (bottom: 0.4pt))
  spans(item.text) + " " + box(width: 1fr) + box(spans(item.label) + colon + rule)
})

#let answer-lines(item) = block(breakable: false, above: 2pt, below: 8pt, {
  let rule = box(width: 1fr, height: 17pt, stroke: (bottom: 0.4pt))
  item.labels.map(label => spans(label) + colon + rule).join(if item.in_a_row { h(1.5em) } else { linebreak() })
})

#let room(item) = if item.ruled {
  set block(spacing: 0pt, breakable: false)
  block(width: 100%, height: writing-line, stroke: (bottom: 0.3pt + luma(130))) * item.lines
  v(10pt, weak: true)
} else { block(width: 100%, height: item.lines * writing-line, spacing: 3pt) }

#let printers = (
  paragraph: item => if item.sticky { block(sticky: true, width: 100%, spans(item.text)) } else { par(spans(item.text)) },
  heading: heading-of,
  masthead: masthead,
  grid: scores,
  bullets: item => list(..item.items.map(spans)),
  listing: listing,
  table: tabular,
  figure: item => captioned(drawing(item), item.caption),
  drawing: drawing,
  picture: item => captioned(image(bytes(item.svg), format: "svg", width: item.width * 1pt), item.caption),
  prompt: prompt,
  boxes: boxes,
  lines: answer-lines,
  room: room,
  newpage: item => pagebreak(weak: true),
)

// The body is measured only where it is not plain that it fits on a page, since measuring it sets it a second time.
#let kept(item, body) = {
  let spaced = block.with(width: 100%, above: if item.headed { 15pt } else { 6pt })
  if item.fits { return spaced(breakable: false, body) }
  spaced(layout(page => block(width: 100%, breakable: measure(body, width: page.width).height > page.height, body)))
}

#let printed(items) = for item in items {
  if item.type == "together" {
    kept(item, printed(item.items))
  } else if item.type == "beside" {
    let columns = item.columns.map(((width, items)) => block(width: width * 1pt, printed(items)))
    block(breakable: false, spacing: 6pt, stack(dir: ltr, spacing: item.gutter * 1pt, ..columns))
  } else { printers.at(item.type)(item) }
}

// The particulars stand on the front of each sheet. On its back the line runs down the same edge of the paper.
#let sealing(seal) = context {
  let is-front = calc.odd(here().page())
  let dashes = box(width: 1fr, baseline: -3pt, line(length: 100%, stroke: (thickness: 0.5pt, dash: "dashed")))
  let field((label, value)) = spans(label) + h(4pt) + box(
    stroke: (bottom: 0.4pt),
    outset: (bottom: 2pt),
    if value == "" { box(width: 36mm) } else { h(8mm) + value + h(8mm) },
  )
  let strip = block(width: page.height - 30mm, height: 22mm, align(center + bottom, {
    if is-front { block(below: 12pt, seal.fields.map(field).join(h(8mm))) }
    dashes + h(6pt) + text(tracking: if data.lang == "zh" { 1em } else { 0pt }, spans(seal.line)) + h(6pt) + dashes
  }))
  place(horizon + if is-front { left } else { right }, rotate(if is-front { -90deg } else { 90deg }, reflow: true, strip))
}

#let page-number = context if data.first == none {
  data.numbering.replace("{page}", str(here().page())).replace("{pages}", str(counter(page).final().first()))
} else { str(data.first + here().page() - 1) }

#set page(..if data.page == "picture" { (width: auto, height: auto, margin: 2pt) } else {
  (
    paper: if data.page == "letter" { "us-letter" } else { "a4" },
    margin: (inside: if data.seal == none { 15mm } else { 28mm }, outside: 15mm, top: 13mm, bottom: 15mm),
    footer-descent: 8pt,
    footer: place(left, data.footer) + align(center, page-number),
    background: if data.seal != none { sealing(data.seal) },
  )
})
#printed(items)
