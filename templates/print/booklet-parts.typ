// How the booklet sets a chapter, a body type, a worked fight, a question and a creature.
#import "common.typ": *
#import "common-cases.typ": common-cases

#let gray = luma(70)
#let contents-height = 244pt

// Unlike a grid, a stack sets each part once. `left` is the first one's share of the width.
#let pair(one, other, left: 50%) = block(breakable: false, stack(
  dir: ltr,
  spacing: 18pt,
  block(width: left - 9pt, one),
  block(width: 100% - left - 9pt, other),
))

#let contents = block(height: contents-height, inset: (x: 24pt), {
  block(below: 10pt, text(13pt, fill: accent, strong[Contents]))
  set text(11pt)
  show outline.entry.where(level: 1): set text(weight: "bold")
  show outline.entry: set block(above: 7.5pt)
  // The first column is cut short, so that the second starts with a chapter.
  block(height: 188pt, columns(2, gutter: 30pt, outline(title: none, depth: 2, indent: 12pt)))
})

#let chapter(title, intro, new-page: true) = {
  if new-page { pagebreak(weak: true) } else { v(24pt, weak: true) }
  banner(title)
  if intro != none { block(below: 14pt, sticky: true, text(10.5pt, intro)) }
}
#let section(title, name) = [#heading(level: 2, title)#label(name)]
#let page-of(target) = link(target)[page~#context locate(target).page()]
#let topic-heading(title) = heading(level: 2, outlined: false, bookmarked: true, text(12pt, title))
#let formula(..lines) = block(width: 100%, above: 13pt, below: 14pt, sticky: true, align(center, text(15pt, strong(lines.pos().join(linebreak())))))
#let gap-tables(tables, ..style) = for both in tables.chunks(2) {
  pair(..both.map(one => figures(one, columns: (auto, ..4 * (1fr,), 1.5fr), ..style)))
}
// Keeps a table with its caption and notes, or a short section on one page.
#let whole(body) = block(breakable: false, above: 14pt, body)
#let paragraphs(items) = items.map(one => {
  if type(one) == array { points(one) } else if "rows" in one { block(figures(one, size: 9pt, caption: false)) } else { par(prose(one)) }
}).join()

// `it` is a worked move or shot from generator/views/pages/contests.py: its words, then a link.
#let example(it) = block(width: 100%, above: 8pt, stroke: (left: 1.5pt + accent), inset: (left: 7pt, y: 2pt), {
  let (scene, ..answer) = it.first()
  par(emph(scene.text))
  paragraphs(answer)
})

#let rule-explained(it) = block(breakable: false, above: 0pt, below: 15pt, {
  heading(level: 3, outlined: false, bookmarked: true, text(11pt, it.title))
  set par(spacing: 7.5pt)
  set list(spacing: 5pt)
  paragraphs(it.words)
  par(text(9pt, fill: gray, it.source))
  if it.example != none { example(it.example) }
})

// A row that spans the table starts a new part, and each part stays on one page.
#let size-effects(it) = {
  let starts = range(it.rows.len()).filter(at => it.rows.at(at).first() == "spanned")
  for (start, end) in starts.zip((..starts.slice(1), it.rows.len())) {
    whole[
      #topic-heading(it.rows.at(start).at(1).first())
      #table(
        columns: (116pt, 1fr, 84pt),
        inset: (x: 4pt, y: 4.5pt),
        stroke: (top: hairline, x: none),
        ..it.rows.slice(start + 1, end).map(((_, (name, ..), (words, _, page))) => (strong(name), words, page)).flatten(),
      )
    ]
  }
}

#let halves(items) = {
  set text(9pt)
  set par(leading: 3.5pt, spacing: 5pt)
  let half = calc.ceil(items.len() / 2)
  pair(..(items.slice(0, half), items.slice(half)).map(some => some.map(one => par(prose(one))).join()))
}

#let body-types(row) = block(breakable: false, above: 16pt, below: 0pt, stack(dir: ltr, spacing: 18pt, ..row.map(it => block(width: 100% / 3 - 12pt, {
  let short = row.all(one => one.table.rows.len() < 11)
  block(below: 1pt, width: 100%, stroke: (bottom: 0.8pt), inset: (bottom: 4pt), grid(
    columns: (1fr, auto),
    align: bottom,
    [#text(11pt, fill: accent, strong(it.name)) \ #text(9pt)[#it.stands \ #text(fill: gray, emph(it.like))]],
    picture(it.picture, height: 32pt),
  ))
  figures(it.table, size: 9pt, pad: if short { 3.5pt } else { 2.9pt }, columns: (auto, 1fr, auto), caption: false)
  if it.note != "" { block(above: 4pt, par(leading: 3pt, text(8.5pt, it.note))) }
}))))

#let fight(it) = block(breakable: false, above: 24pt, below: 0pt, pair(
  left: 53%,
  {
    set text(10.5pt)
    heading(level: 2, outlined: false, bookmarked: true, it.title)
    par[#emph(it.story) #text(fill: gray)[The rule is on #page-of(label(it.section)).]]
    steps(it.steps)
    boxed(strong(it.answer))
  },
  {
    picture(it.picture, width: 100%)
    v(4pt, weak: true)
    figures(it.sums, pad: 3.4pt, caption: false, columns: 5 * (1fr,))
  },
))

#let question(it) = block(breakable: false, above: 6pt, below: 12pt, {
  set par(leading: 4.2pt, spacing: 5.5pt)
  par(text(10.5pt, strong(it.question)))
  par(it.answer)
  par(text(9pt, fill: accent, prose(it.authority)))
  if it.example != "" { par(emph(it.example)) }
})

#let creatures(list, row: auto) = {
  set text(9pt)
  set par(leading: 3.5pt)
  let parts = ([Face], [Torso], [Leg], [Defense])
  let over(words, columns) = table.cell(colspan: columns, strong(words))
  table(
    columns: (34pt, 1fr, 22pt, 22pt, 28pt, 30pt, ..2 * (24pt, 25pt, 22pt, 37pt)),
    rows: (13pt, 14pt, row),
    align: (center + horizon, left + horizon, ..12 * (center + horizon,)),
    inset: (x: 1pt, y: 2pt),
    stroke: (_, y) => if y > 2 and calc.even(y) { (top: hairline) },
    table.header(
      table.cell(colspan: 3)[], over([As tall as], 2), [], over([A human attacks it], 4), over([It attacks a human], 4),
      [], [Creature], [SM], [SM], [Up to], [Reach], ..parts, ..parts,
      table.hline(stroke: 0.8pt),
    ),
    ..(6, 10).map(x => table.vline(x: x, stroke: hairline)),
    ..list.map(it => (
      table.cell(rowspan: 2, breakable: false, picture(data.bestiary.pictures.at(it.picture), height: 19pt)),
      [*#breakable(it.name)* #h(2pt) #breakable(it.body)],
      ..it.vitals,
      ..it.attacked,
      ..it.attacks,
      text(fill: gray, it.source),
      table.cell(colspan: 12, align: left + horizon, inset: (left: 6pt), text(fill: gray, it.scores)),
    )).flatten(),
    table.hline(stroke: 0.8pt),
  )
}

#let sources(list) = table(
  columns: (auto, 1fr),
  inset: (x: 4pt, y: 4.5pt),
  stroke: (_, y) => if y > 0 { (top: hairline) },
  ..list.map(one => (strong(one.lead), one.text)).flatten(),
)
