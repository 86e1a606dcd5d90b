// One panel beside the official screen. Context: `data`, from generator/views/paper/insert.py.
#import "any-fight.typ": *
#show: piece
#set text(9pt)
#set par(leading: 3.4pt, spacing: 5pt)

#let steps = data.steps
#let small = (size: 9pt, row: 10.5pt)

#down(
  (auto, auto, 1fr, auto, auto, auto),
  gutter: 8pt,
  masthead[Size and height in melee],
  formulas(12pt),
  across((190pt, 1fr), gutter: 10pt, [#numbered(steps.blow) #par(data.zones.map(prose).join(" "))], gap-table(10.5pt)),
  beside(
    columns: (190pt, 165pt, 1fr),
    gutter: 10pt,
    topic("On different levels", numbered(steps.levels)),
    [#levels(..small) #notes(steps.mount) #filled(data.lowerings, accent, (auto, 1fr), ..small) #notes(steps.posture)],
    notes(steps.reach, steps.flight),
  ),
  holds(data.holds, ink: inks.at(3), size: 9pt, row: auto, titled: false),
  balanced(3, notes(steps.grapple, data.contests, data.impacts)),
)
