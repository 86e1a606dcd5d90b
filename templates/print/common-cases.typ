// The ready-made cases in one grid: a row for each case, and four figures for each foe.
// `it` is from generator/views/tables/common_cases.py. `row` is the height of a row.
#import "common.typ": accent, cell, hairline

#let common-cases(it, size: 10pt, row: 14pt) = {
  let (..foes, note) = it
  let small = 9pt
  let sample = foes.first().last().first()
  let across = sample.head.len() - 1
  let cases = sample.rows.len()
  // The row that names each side comes after the one that names the foes.
  let side-rows = (1, cases + 2)
  let side(at, title) = (
    text(fill: accent, strong(title)),
    ..foes.len() * sample.head.slice(1).map(one => text(small, one.first())),
    ..range(cases).map(y => {
      let (name, _, place) = sample.rows.at(y).at(1)
      ([*#name* #text(small, place)], ..foes.map(((_, tables)) => tables.at(at).rows.at(y).slice(2).map(one => cell(one, false))))
    }),
  ).flatten()
  set text(size)
  block(above: 0pt, below: 5pt, breakable: false, table(
    columns: (auto, ..foes.len() * (1.08fr, 1.14fr, 0.9fr, 0.88fr)),
    rows: row,
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, _) => (y: 0pt, left: 0pt, right: if x == 0 { 4pt } else { 0pt }),
    fill: (x, y) => if x > 0 and y > 0 and calc.rem(x, across) == 0 { luma(238) },
    stroke: (x, y) => (
      top: if y in side-rows or y - 1 in side-rows { 0.8pt } else if y > 0 { hairline },
      left: if calc.rem(x, across) == 1 { 0.8pt },
    ),
    table.header(
      text(small)[Foe, or any humanoid of its SM],
      ..foes.map(((name, _)) => table.cell(colspan: across)[*#name.lead* #text(small, name.text)]),
    ),
    ..side(0, "A human attacks"),
    ..side(1, "The foe attacks"),
    table.hline(stroke: 0.8pt),
  ))
  block(above: 0pt, text(small, note.text))
}
