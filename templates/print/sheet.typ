// One page that runs any fight. Context: `data`, from generator/views/paper/sheet.py.
#import "any-fight.typ": *
#show: piece
#set text(8.5pt)
#set par(leading: 3.3pt, spacing: 4.8pt)

#let steps = data.steps
#let heights = (
  lead: data.levels.caption + ".",
  text: data.levels.rows.map(((_, feet, places)) => [#box(strong(feet.first())) #lower(places.first())]).join("; ") + ".",
)

#down(
  (auto, auto, 1fr, auto, auto),
  gutter: 6pt,
  masthead[Any fight, on one page],
  formulas(11pt),
  across(
    (176pt, 1fr),
    gutter: 10pt,
    down((auto, 19fr, 14fr, auto), gutter: 6pt, numbered(steps.blow), sizes(size: 9pt), locations(size: 9pt), notes(data.other-bodies.first())),
    down((1fr, auto), gutter: 6pt, gap-table(9.5pt), beside(
      gutter: 10pt,
      topic("On different levels", [#numbered(steps.levels) #notes(heights)]),
      [#notes(steps.mount, steps.posture) #postures(size: 9pt, row: 9.6pt, titled: false) #notes(steps.reach.slice(0, -1), steps.flight)],
    )),
  ),
  holds(data.holds, ink: inks.at(3), size: 9pt, row: auto, titled: false),
  balanced(3, notes(steps.grapple, steps.reach.last(), data.contests, data.impacts)),
)
