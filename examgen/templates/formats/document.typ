// Prints the document that `render/typesetting.py` passes in as JSON. Its text is data, and is never read as markup.
#let data = json(bytes(sys.inputs.document))
#let mono = ("DejaVu Sans Mono", ..data.fonts)

#set text(font: ("Libertinus Serif", ..data.fonts), size: 11pt, lang: data.lang, hyphenate: false)
#set par(leading: if data.lang == "zh" { 0.7em } else { 0.55em }, spacing: 0.95em)
#set smartquote(enabled: false)
#show heading.where(level: 1): set text(size: 16pt)
#show heading.where(level: 2): set text(size: 12.5pt)
#show heading: set block(above: 1.5em, below: 0.9em)

#let styles = (
  code: each => text(font: mono, size: 0.82em, if each.len() < 24 { each.replace(" ", "\u{a0}") } else { each }),
  strong: text.with(weight: "bold"),
  variable: text.with(style: "italic"),
  subscript: sub,
  superscript: super,
  underline: underline,
)
#let spans(all) = for span in all { if type(span) == str { span } else { styles.at(span.at(0))(span.at(1)) } }

#let listing(item) = block(breakable: item.breakable, {
  set text(font: mono, size: 8.4pt, ligatures: false, top-edge: 0.8em, bottom-edge: -0.2em)
  set par(leading: 0.16em)
  grid(
    columns: 2,
    column-gutter: 1.2em,
    align(right, text(fill: luma(110), item.numbers)),
    for (index, run) in item.runs.enumerate() { if calc.odd(index) { text(weight: "bold", run) } else { run } },
  )
})

#let tabular(head, body, breakable) = align(center, block(breakable: breakable, {
  set text(size: 9.6pt, top-edge: 7.6pt, bottom-edge: -2pt)
  set par(leading: 3.4pt)
  table(
    columns: head.len(),
    align: left,
    inset: (x: 5pt, y: 3pt),
    stroke: none,
    table.hline(stroke: 0.5pt),
    table.header(..head.map(spans)),
    table.hline(stroke: 0.5pt),
    ..body.map(spans),
    table.hline(stroke: 0.5pt),
  )
}))

#let drawing(item) = box(width: item.width * 1pt, height: item.height * 1pt, {
  set text(font: mono, size: item.em * 1pt, ligatures: false, top-edge: "baseline", bottom-edge: "baseline")
  let pens = (
    shade: (fill: luma(230), stroke: none),
    hair: (stroke: 0.3pt + luma(190)),
    solid: (stroke: 0.55pt),
    dashed: (stroke: (thickness: 0.55pt, dash: (2.4pt, 1.8pt))),
    head: (fill: black, stroke: none),
  )
  for (pen, paths) in item.paths {
    let steps = for (first, ..rest) in paths {
      (curve.move(first.map(n => n * 1pt)), ..rest.map(point => curve.line(point.map(n => n * 1pt))))
    }
    if steps != none { place(top + left, curve(..pens.at(pen), ..steps)) }
  }
  for (x, y, words, bold) in item.labels {
    place(top + left, dx: x * 1pt, dy: y * 1pt, if bold { text(weight: "bold", words) } else { words })
  }
})

#let blanks(item) = block(breakable: false, above: 0.7em, below: 1.3em, if item.short {
  set par(leading: 0.5em)
  for label in item.labels {
    box(stack(
      spacing: 3pt,
      align(center, pad(x: 3pt, text(size: 9pt, spans(label)))),
      align(center, rect(width: 1.5cm, height: 0.82cm, stroke: 0.5pt)),
    ))
    h(4pt, weak: true)
  }
} else {
  let rule(label) = box(height: 1.9em) + spans(label) + [: ] + box(width: 1fr, line(length: 100%, stroke: 0.4pt))
  item.labels.map(rule).join(if item.beside { h(1.5em) } else { linebreak() })
})

#let printers = (
  paragraph: item => block(sticky: item.sticky, breakable: item.breakable, width: 100%, spans(item.text)),
  heading: item => heading(level: item.level, spans(item.text)),
  bullets: item => list(..item.items.map(spans)),
  listing: listing,
  table: item => tabular(item.head, item.body, item.breakable),
  figure: item => block(width: 100%, breakable: false, align(center, {
    drawing(item)
    if item.caption != () { block(above: 0.6em, text(size: 9pt, spans(item.caption))) }
  })),
  picture: drawing,
  blanks: blanks,
  room: item => v(2.4cm, weak: true),
  newpage: item => pagebreak(),
)

#set page(..if data.page == "picture" { (width: auto, height: auto, margin: 2pt) } else {
  (
    paper: if data.page == "letter" { "us-letter" } else { "a4" },
    margin: (x: 2cm, top: 1.8cm, bottom: 2cm),
    footer: context text(size: 9pt, data.footer + h(1fr) + if data.first == none {
      counter(page).display("1 / 1", both: true)
    } else { str(data.first + here().page() - 1) }),
  )
})
#for item in data.items { printers.at(item.type)(item) }
