// Tonight's fight, or one part of a long one. Context: `data`, from generator/print/encounter.py.
#import "common.typ": *
#show: piece
#counter(page).update(data.first-page)

// What is repeated on each page must leave room for the figures.
#let cut(name, most) = if name.clusters().len() > most { name.clusters().slice(0, most).join() + "…" } else { name }

#let blows(it, foe) = {
  set text(9pt)
  set par(leading: 3pt)
  let head = it.head.enumerate().map(((column, (words, _, rolls))) => table.cell(align: bottom, {
    strong(words.replace(regex("\S{8}\B"), found => found.text + "\u{ad}"))
    if column > 0 [ \ #if rolls == "" [–] else { rolls.split(", ").map(box).join(", ") }]
  }))
  // A column is as wide as the longest word of its heading.
  let weights = it.head.slice(1).map(((words, ..)) => {
    calc.clamp(calc.max(..words.split(" ").map(word => word.clusters().len())), 5, 18)
  })
  let unit = calc.min(7pt, 400pt / weights.sum())
  let columns = if it.kind == "contests" { (128pt, 62pt, 66pt, 62pt, 92pt, 66pt, 58pt) } else {
    (calc.min(190pt, 534pt - unit * weights.sum()), ..weights.map(weight => weight * unit))
  }
  block(above: 0pt, below: 6pt, breakable: it.kind != "contests" or it.rows.len() > 12, table(
    columns: columns,
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x: 1pt, y: 2.6pt),
    stroke: none,
    table.header(table.cell(colspan: head.len())[#text(10pt, fill: accent, strong(it.caption)) #h(2pt) (#breakable(cut(foe, 60)))], ..head),
    table.hline(stroke: 0.8pt),
    ..it.rows.enumerate().map(((at, (kind, (words, _, aside), ..rest))) => if kind == "spanned" {
      // As a heading, a name stays with its lines and is repeated on the next page.
      let name = table.cell(colspan: head.len(), stroke: (top: hairline))[*#breakable(words)* #h(4pt) #aside]
      if cut(words, 300) == words { table.header(level: 2, name) } else { name }
    } else {
      // The two rows of a pair's contests go together.
      if it.kind == "contests" and at > 0 and calc.even(at) { (table.hline(stroke: hairline),) }
      // A part that cannot be grappled does not break a run of parts that are out of reach.
      let is-out(x) = x >= 0 and x < rest.len() and rest.at(x).at(1) == "out"
      let figures = rest.enumerate().map(((x, (words, kind, _))) => (
        if kind == "roll" { strong(words) } else { words },
        if words == "–" and is-out(x - 1) and is-out(x + 1) { "out" } else { kind },
      ))
      (table.cell(inset: (left: 7pt), breakable(words).replace("reach ", "reach\u{a0}")), ..with-runs(figures))
    }).flatten(),
    table.hline(stroke: 0.8pt),
  ))
  for note in it.notes { block(above: 0pt, below: 8pt, text(8.5pt, note)) }
}

#if data.first-page == 1 [
  #banner(data.title)
  #figures(data.party, columns: (1fr, 2fr))
  #data.key #data.size-rule #data.out

  #data.contest-key
]

#for foe in data.foes {
  let short = foe.tables.map(one => one.rows.len() + 4).sum() < 32
  block(breakable: not short, above: 16pt, {
    heading(level: 2)[#breakable(foe.name) #h(4pt) #text(9.5pt, weight: "regular", fill: black, breakable(foe.vitals))]
    for one in foe.tables { blows(one, foe.name) }
  })
}
