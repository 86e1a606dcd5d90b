// Takedowns on one page. Context: `data`, from views/takedowns/card.py.
#import "common.typ": *
#show: piece
#set text(10.5pt)

#banner[Takedowns]
#block(width: 100%, stroke: (y: 2pt), inset: 6pt, align(center, strong(data.warning)))
#v(1fr)
#beside(columns: (6fr, 5fr), steps(data.steps), figures(data.kinds, size: 10pt, pad: 4pt, columns: (auto, 40pt, 1fr)))
#v(1fr)
#figures(data.rolls, size: 10pt, pad: 3pt, columns: (124pt, ..(1fr,) * (data.rolls.head.len() - 1)))
#v(1fr)
#beside(figures(data.levels), figures(data.peasants))
#v(1fr)
#beside(
  [
    == Is it worth it?
    *#data.advice*

    #text(9pt, prose(data.assumptions))
  ],
  picture(data.chart, width: 100%),
)
#v(1fr)
== Our rulings
#text(9.5pt, points(data.rulings))
#v(1fr)
