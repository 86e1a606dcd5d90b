// Player cards, four to a sheet. Context: `data`, from `_cards` in pieces.py.
#import "parts.typ": *
#show: piece

#let heading-line(title, aside) = block(below: 5pt, grid(
  columns: (auto, 1fr),
  align: (bottom, bottom + right),
  heading(level: 1, text(14pt, title)),
  text(9pt, aside),
))

#let card(it) = {
  heading-line([You: #it.size], it.like)
  figures(
    it.table + (notes: ()),
    size: 9pt,
    pad: 2.7pt,
    caption: false,
    head: upended(it.table, 50pt),
  )
  set text(7.5pt)
  set par(leading: 2.5pt)
  [To hit a humanoid with reach 1. SizeUp, #data.rules. #it.table.notes.join(" ")]
}

#let key = {
  heading-line([Reading your card], data.rules)
  [
    #set text(10.5pt)
    Find the row for your foe’s SM. The first two figures change defenses: yours against its blows,
    and its against yours. The rest change your roll to hit each location. #data.size-rule #data.out

    #kicks-and-reach

    #points(data.grappling)
  ]
}

#let cut = (thickness: 0.4pt, paint: luma(90), dash: "dashed")
#let sheets = (data.cards.map(card) + (key,)).chunks(4)
#for sheet in sheets.slice(0, if data.thumbnail { 1 }) {
  pagebreak(weak: true)
  grid(columns: (1fr, 1fr), rows: (1fr, 1fr), inset: (x: 6pt, y: 8pt), stroke: cut, ..sheet)
}
