// Tonight's fight. Context: `data`, from generator/print/encounter.py.
#import "common.typ": *
#show: piece

#banner(data.title)
#figures(data.party, columns: (1fr, 2fr))
Each figure changes the roll to hit that location, with the attacker’s own reach. #data.size-rule
#data.out

#for foe in data.foes {
  let short = foe.tables.map(one => one.rows.len() + 4).sum() < 40
  block(breakable: not short, above: 16pt, {
    heading(level: 2)[#breakable(foe.name) #h(4pt) #text(9.5pt, weight: "regular", fill: black, breakable(foe.vitals))]
    for one in foe.tables {
      let head = one.head.map(((words, _, aside)) => {
        strong(words.replace(regex("\S{8}\B"), found => found.text + "\u{ad}"))
        if aside != "" [ \ #aside]
      })
      let share = calc.min(50pt, 400pt / (one.head.len() - 2))
      figures(one, size: 9pt, head: head, columns: (88pt, 38pt, ..(one.head.len() - 2) * (share,)))
      v(3pt)
    }
  })
}
