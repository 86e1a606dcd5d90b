// The look of the screen's two sides, the sheet and the insert. Context: `data`, as for common.typ.
#import "common.typ": accent, beside, breakable, data, hairline, picture, piece, prose, with-runs

#let inks = (accent, rgb("#9c3a16"), rgb("#2f5d2a"), rgb("#553a7d"), rgb("#6b4e12"))
#let tint(ink) = ink.lighten(89%)

// Each panel has a badge and a border of its own, which tell it apart in gray.
#let badge(at, ink) = box(width: 28pt, height: 28pt, {
  let corners(..points) = polygon(fill: ink, ..points.pos().map(((x, y)) => (x * 1pt, y * 1pt)))
  place((
    circle(radius: 14pt, fill: ink),
    corners((1, 1), (27, 1), (27, 16), (22, 24), (14, 28), (6, 24), (1, 16)),
    corners((14, 0), (28, 14), (14, 28), (0, 14)),
    corners((0, 28), (0, 18), (4, 18), (4, 9), (8, 9), (8, 0), (28, 0), (28, 28)),
    square(size: 28pt, radius: 4pt, fill: ink),
  ).at(at))
  place(center + horizon, dx: if at == 3 { 3pt } else { 0pt }, text(17pt, white, weight: 900, str(at + 1)))
})

#let border(at, ink) = block(width: 100%, height: 5pt, {
  let across(y, ..stroke) = place(dy: y, line(start: (2pt, 0pt), end: (100% - 2pt, 0pt), stroke: (paint: ink, ..stroke.named())))
  if at == 0 { across(2.5pt, thickness: 3pt) }
  if at == 1 { across(0.5pt, thickness: 1pt); across(4pt, thickness: 1pt) }
  if at == 2 { across(2.5pt, thickness: 3.5pt, cap: "round", dash: (0pt, 7pt)) }
  if at == 3 { across(1.5pt, thickness: 3pt, dash: (9pt, 9pt)); across(3.5pt, thickness: 1.2pt) }
  if at == 4 { across(2.5pt, thickness: 3pt, dash: (20pt, 4pt)) }
})

// One page. `body` is given the panel's ink, and the height that the title and the key leave.
#let panel(at, title, body, key: none, size: 21pt) = {
  let ink = inks.at(at)
  pagebreak(weak: true)
  grid(
    columns: 100%,
    rows: (auto, auto, 1fr, ..if key != none { (auto,) }),
    row-gutter: (3pt, 9pt, 7pt),
    // The space that ends a full line would hang over the right margin.
    inset: (_, y) => (right: 2pt, bottom: if y == 2 + int(key != none) { 3pt } else { 0pt }),
    grid(
      columns: (36pt, 1fr, auto),
      align: horizon,
      badge(at, ink),
      heading(level: 1, text(size, ink, weight: 900, title)),
      text(10pt)[*SizeUp* · #data.rules],
    ),
    border(at, ink),
    body(ink),
    ..if key != none { (text(9pt, key),) },
  )
}

#let down(rows, gutter: 10pt, ..parts) = grid(columns: 100%, rows: rows, row-gutter: gutter, ..parts)
#let across(columns, gutter: 14pt, ..parts) = grid(columns: columns, rows: 100%, column-gutter: gutter, ..parts)
#let caption(words, ink, size: 12pt) = text(size, ink, weight: 700, words)

// A drawing in a panel's ink. Pale bodies spare the printer, and let the figures stand out.
#let inked(it, ink, own: luma(165), ..size) = {
  let style = (
    ".drawing .attacker .body{fill:" + own.to-hex() + "}.drawing .mount{fill:#d5d5d5}"
      + ".drawing .defender .body{fill:" + ink.lighten(50%).to-hex() + ";stroke:" + ink.to-hex() + "}"
      + ".drawing .callout rect{fill:" + ink.to-hex() + "}.drawing .callout.out rect{fill:#fff}</style>"
  )
  picture(it + (svg: it.svg.replace("</style>", style)), ..size)
}

// A table whose rows share the height that it is given, unless `row` gives their height.
#let filled(it, ink, columns, size: 10pt, head-size: 9pt, head: none, titled: true, row: 1fr) = {
  set text(size)
  set par(leading: 2.8pt)
  let heads = if head != none { head } else { it.head.map(one => strong(one.first())) }
  let top = int(heads != ())
  let sample = if heads == () { it.rows.first().slice(1) } else { it.head }
  let lefts = sample.enumerate().map(((x, one)) => x == 0 or one.at(1) in ("text", "rolls"))
  let rules = it.head.enumerate().filter(((_, one)) => one.at(1) == "defense").map(((x, _)) => (x, x + 1))
  let level = it.rows.position(row => row.first() == "level")
  // Where rows are in zones, a whole zone is shaded.
  let zoned = it.rows.any(one => one.first() == "zone")
  let stripe(y) = if zoned { it.rows.slice(0, y + 1).filter(one => one.first() == "zone").len() - 1 } else { y }
  let body = table(
    columns: columns,
    rows: (..(auto,) * top, row),
    align: (x, y) => (if y < top { bottom } else { horizon }) + if lefts.at(x) { left } else { center },
    inset: (x, y) => (x: if lefts.at(x) { 3pt } else { 1pt }, y: if y < top or row == auto { 0.42 * size - 1.6pt } else { 0pt }),
    stroke: none,
    fill: (_, y) => if y >= top and calc.odd(stripe(y - top)) { tint(ink) },
    ..if top == 1 { (table.header(..heads.map(one => text(head-size, one))),) },
    table.hline(y: top, stroke: 1pt + ink),
    ..if level != none { (0, 1).map(by => table.hline(y: top + level + by, stroke: 0.8pt + ink)) },
    ..rules.flatten().filter(x => x < heads.len()).map(x => table.vline(x: x, stroke: hairline)),
    ..it.rows.map(((_, (name, _, aside), ..cells)) => (
      if aside == "" { strong(name) } else if it.kind == "list" [*#name* \ #text(9pt, aside)] else [#box(width: 1.5em, strong(name))#text(9pt, aside)],
      ..with-runs(cells),
    )).flatten(),
    table.hline(stroke: 0.6pt + ink),
  )
  down(
    (..if titled { (auto,) }, if type(row) == fraction { 1fr } else { auto }, ..it.notes.map(_ => auto)),
    gutter: 4pt,
    ..if titled { (caption(it.caption, ink, size: calc.min(size + 2pt, 12pt)),) },
    body,
    ..it.notes.map(note => text(8.5pt, note)),
  )
}
