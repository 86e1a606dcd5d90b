// The blocks that the sheet, the insert and the screen share. Context: `data`, from paper/sheet.py.
#import "screen-look.typ": *

#let masthead(title) = grid(
  columns: (auto, 1fr),
  align: (bottom, bottom + right),
  inset: (x, _) => (bottom: 4pt, left: x * 14pt, right: 3pt),
  stroke: (bottom: 1.5pt + accent),
  heading(level: 1, text(16pt, title)),
  text(9pt)[*SizeUp* · #breakable(data.credit)],
)

#let formulas(size) = text(size, data.formulas.map(strong).join(h(1fr)))
#let notes(..lists) = for one in lists.pos().flatten() { par(prose(one)) }
#let numbered(items) = enum(body-indent: 3pt, spacing: 0.6em, ..items.map(prose))
#let topic(title, body, ink: accent, size: 11pt) = {
  block(below: 0.55em, heading(level: 2, text(size, ink, title)))
  body
}

// Columns of one height. Typst's own would fill the first before it began the second.
#let balanced(count, body) = layout(room => {
  let gutter = 10pt
  let whole = measure(body, width: (room.width + gutter) / count - gutter).height
  block(height: whole / count + 1.3em, columns(count, gutter: gutter, body))
})

// Both attackers side by side, each ending with its target's defense. It fills the height given.
#let gap-table(size) = {
  let (head, rows, equal-rows, key) = data.gaps
  let half = int((head.len() - 1) / 2)
  let small = calc.max(9pt, size - 3pt)
  let line-of((_, name, ..cells)) = (strong(name.first()), ..cells.map(one => with-runs((one,))))
  let equals = equal-rows != ()
  let split = rows.len() + 2
  set text(size)
  set par(leading: 2.5pt)
  down((1fr, auto), gutter: 4pt, table(
    columns: (auto, ..2 * (..(half - 1) * (1fr,), 1.3fr)),
    rows: (auto, auto, 1fr),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, y) => (y: if y < 2 { 2.5pt } else { 0pt }, left: 0pt, right: if x == 0 { 5pt } else { 0pt }),
    fill: (x, y) => if x > 0 and calc.rem(x, half) == 0 and y > 0 { tint(accent) },
    stroke: (x, y) => (
      top: if y == 2 or (equals and y in (split, split + 1)) { 0.8pt } else if y > 2 { hairline },
      left: if calc.rem(x, half) == 1 { 0.8pt },
    ),
    table.header(
      [],
      ..("higher", "lower").map(one => table.cell(colspan: half, caption([Attacker’s head is #one], accent, size: small + 1pt))),
      ..head.map(one => text(small, strong(one.first()))),
    ),
    ..rows.map(line-of).flatten(),
    ..if equals { (table.cell(colspan: head.len(), caption([Same standing height, different levels], accent, size: small)),) },
    ..equal-rows.map(line-of).flatten(),
    table.hline(stroke: 0.8pt),
  ), text(8.5pt, key))
}

#let sizes(..look) = filled(data.sizes, accent, (auto, auto, 1fr, auto), ..look)
#let locations(..look) = filled(data.locations, accent, (auto, auto, 1fr, 28pt, 38pt), ..look)
#let levels(ink: accent, ..look) = filled(data.levels, ink, (auto, 1fr), ..look)
#let postures(ink: accent, ..look) = filled(data.postures, ink, (1fr, 30pt, 36pt, 46pt), ..look)
#let holds(it, ink: accent, ..look) = filled(it, ink, (60pt, 1.4fr, 1.3fr, 0.95fr, 1.3fr), ..look)
#let strip(it, ink: accent, ..look) = filled(it, ink, (auto, ..it.head.slice(1).map(_ => 1fr)), row: auto, ..look)
