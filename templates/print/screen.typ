// The GM screen, upright or landscape. Context: `data`, from views/paper/screen.py.
#import "any-fight.typ": *
#import "common-cases.typ": common-cases
#show: piece
#let wide = data.landscape
#let steps = data.steps
#set text(if wide { 9.5pt } else { 10pt })
#set par(leading: 3.8pt, spacing: 6pt)

#let rule-panel(panel, ink) = {
  let terms = grid(
    columns: (2.3fr, 4fr, 3fr, 3.4fr),
    column-gutter: 5pt,
    inset: 6pt,
    fill: tint(ink),
    ..steps.blow.enumerate(start: 1).map(((number, one)) => [#caption([#number. #one.lead], ink) #parbreak() #one.text]),
  )
  let build(one) = (inked(one.picture, ink, own: ink, height: 20pt), [*#one.name:* #one.stands])
  let builds = grid(columns: (auto, 1fr, auto, 1.1fr, auto, auto), column-gutter: 5pt, align: horizon, ..panel.builds.map(build).flatten())
  let remarks = text(9.5pt, balanced(2, notes(steps.reach, data.other-bodies)))
  if wide {
    across(
      (1fr, 222pt),
      down((auto, auto, auto, 1fr, auto), gutter: 7pt, formulas(13pt), terms, builds, gap-table(13pt), remarks),
      down((13fr, 17fr), locations(size: 10pt), sizes(size: 9.5pt)),
    )
  } else {
    down((auto, auto, auto, 10fr, 9fr, auto), gutter: 7pt, formulas(13pt), terms, builds, gap-table(13pt), across((1fr, 1fr), locations(size: 11pt), sizes(size: 10pt)), remarks)
  }
}

#let sizes-panel(panel, ink) = {
  let half(it) = {
    let (who, _, ..locations) = it.table.head
    let head = (
      strong(who.first()),
      strong[Target \ defends],
      ..locations.map(((name, _, rolls)) => if wide { text(weight: 600, name) } else [*#name* \ #if rolls == "" [–] else { rolls }]),
    )
    let columns = if wide { (48pt, 35pt, ..locations.map(_ => 1fr)) } else {
      (92pt, 44pt, ..locations.map(one => if one.last().len() > 6 { 1.5fr } else { 1fr }))
    }
    let unnamed((kind, (sm, ..), ..cells)) = (kind, (sm, "", ""), ..cells)
    let figures = if wide { it.table + (rows: it.table.rows.map(unnamed)) } else { it.table }
    let drawn = grid(
      columns: it.drawn.len() * (1fr,),
      column-gutter: 4pt,
      row-gutter: 3pt,
      align: center,
      ..it.drawn.map(one => inked(one.picture, ink, width: if wide { 114pt } else { 124pt })),
      ..it.drawn.map(one => text(9pt)[*#one.name*#if wide [\ ] else [ · ]#one.defense]),
    )
    down(
      (auto, auto, 1fr),
      gutter: (3pt, 6pt),
      caption(it.table.caption, ink, size: 14pt),
      drawn,
      filled(figures, ink, columns, size: 10.5pt, head: head, titled: false),
    )
  }
  let halves = panel.halves.map(half)
  if wide { across((1fr, 1fr), ..halves) } else { down(panel.halves.map(one => (one.table.rows.len() + 12) * 1fr), ..halves) }
}

#let levels-panel(panel, ink) = {
  // The note takes the rest.
  let cases = layout(room => common-cases(panel.cases, size: 11pt, row: (room.height - 24pt) / 19))
  let any-two = topic("Any other two fighters", numbered(steps.levels), ink: ink, size: 12pt)
  let stances = postures(ink: ink, row: 12.5pt)
  let heights = levels(ink: ink, row: 12pt)
  if wide {
    across(
      (1fr, 182pt),
      down((1fr, auto), cases, beside(stances, heights)),
      [#any-two #notes(steps.posture, steps.mount, steps.flight)],
    )
  } else {
    down((1fr, auto), cases, beside(
      columns: (1fr, 215pt),
      [#any-two #notes(steps.mount, steps.flight)],
      [#heights #v(5pt) #stances #notes(steps.posture)],
    ))
  }
}

#let holds-panel(panel, ink) = {
  set text(if wide { 10.5pt } else { 11pt })
  set par(spacing: 7pt)
  let contests = holds(panel.holds, ink: ink, size: if wide { 10.5pt } else { 11pt }, head-size: 10pt)
  let words = beside(
    topic("Holds and contests", notes(steps.grapple, panel.contests), ink: ink, size: 12pt),
    topic("With no hold", notes(panel.impacts), ink: ink, size: 12pt),
  )
  let strips = (panel.slam-dice, data.typical).map(one => strip(one, ink: ink, size: 10.5pt))
  if wide { down((1fr, auto, auto), contests, words, beside(..strips)) } else { down((1fr, auto, auto, auto), gutter: 13pt, contests, words, ..strips) }
}

#let bodies-panel(panel, ink) = {
  let (columns, tight, heights, title-lines, bodies) = panel
  set text(if tight or wide or heights.len() > 4 { 9pt } else { 10pt })
  set par(leading: 3pt)
  let body(it, height) = {
    let spare = height - it.lines.map(line => line.last()).sum()
    let title = block(width: 100%, height: 100%, inset: (bottom: 3pt), {
      place(right + bottom, inked(it.picture, ink, own: ink, height: if tight { 13pt } else if wide { 20pt } else { 24pt }))
      place(bottom, stack(spacing: if tight { 6pt } else { 4pt }, caption(it.name, ink, size: if tight or wide { 9.5pt } else { 10.5pt }), text(9pt, it.stands)))
    })
    down((title-lines * 1fr, (height - spare) * 1fr, spare * 1fr), gutter: 0pt, title, table(
      columns: (41fr, 47fr, 12fr),
      rows: it.lines.map(line => line.last() * 1fr),
      align: (left + horizon, left + horizon, right + horizon),
      inset: (x, _) => (rest: 0pt, left: if x == 0 { 2pt } else { 0pt }),
      stroke: none,
      fill: (_, y) => if it.lines.at(y).at(3) == "body" { tint(ink) },
      table.hline(stroke: 1pt + ink),
      // Columns this close would lend their penalties to the next one.
      ..if tight { (table.vline(x: 0, stroke: 0.8pt + ink),) },
      ..it.lines.map(((name, rolls, penalty, ..)) => (name, rolls, strong(penalty))).flatten(),
    ))
  }
  grid(
    columns: columns * (1fr,),
    rows: heights.map(height => (height + title-lines) * 1fr),
    column-gutter: if tight { 5pt } else { 12pt },
    ..bodies.enumerate().map(((at, one)) => body(one, heights.at(calc.quo(at, columns)))),
  )
}

#let layouts = (rule: rule-panel, sizes: sizes-panel, levels: levels-panel, holds: holds-panel, bodies: bodies-panel)
#for one in if data.thumbnail { data.panels.slice(0, 1) } else { data.panels } {
  panel(one.index, one.title, key: one.at("key", default: none), ink => layouts.at(one.name)(one, ink))
}
