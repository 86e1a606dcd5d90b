// The booklet. Context: `data`, from generator/views/paper/booklet.py.
#import "booklet-parts.typ": *
#show: piece
#set page(margin: (x: margin + 2pt))  // A space hangs past the end of a full line.
#show heading.where(level: 2): set text(14.5pt)
#show heading.where(level: 2): set block(above: 15pt, below: 7pt)

#v(1fr)
#align(center)[
  #text(50pt, fill: accent, strong[SizeUp])

  #v(12pt)
  #text(16pt)[Blows, holds and slams, when fighters differ in size]
  #v(14pt)
  #picture(data.cover.picture, width: 68%)
  #v(14pt)
  #text(12pt)[*#breakable(data.cover.credit).* \ #breakable(data.cover.summary)]
]
#v(1fr)
#if data.thumbnail { v(contents-height); v(0.4fr) } else [
  #contents
  #v(0.4fr)

  #let rule = data.rule
  #chapter("On one floor", [“You” are the attacker. SM is Size Modifier, and B402 is page 402 of the Basic Set. In a drawing the sum is done for you, and a part that is out of reach is hollow.])
  #section("Four steps", "rule")
  #formula(rule.formula)
  #text(11pt, steps(rule.steps))
  #v(8pt)
  #gap-tables(rule.gaps, size: 11pt, pad: 5pt)
  #rule.key
  #v(10pt)
  #pair(
    left: 46%,
    figures(rule.locations, size: 10pt, pad: 4.8pt, columns: (auto, auto, auto, 1fr, 1fr)),
    [#figures(rule.odds, size: 9pt) #paragraphs(rule.lands)],
  )

  #whole[
    #section("Size and standing height", "size")
    #pair(
      figures(rule.sizes, size: 9.5pt, pad: 4.5pt, columns: (26pt, 40pt, 1fr, auto)),
      [#points(rule.size) #picture(rule.picture, width: 100%)],
    )
  ]
  #section("Reach and kicks", "reach")
  #points(rule.reach)
  #whole(figures(rule.reach-needed, pad: 2.6pt))

  #let position = data.position
  #chapter("Levels and postures", none)
  #section("Common cases", "cases")
  #common-cases(position.cases, size: 10pt, row: 16pt)
  #section("Any other level", "levels")
  #formula(..position.formulas)
  Find the gap by these steps, then go on as #link(<rule>)[on one floor]. The table of sizes and the rule for reach are on #page-of(<size>).
  #steps(position.steps)
  #gap-tables(position.gaps, size: 10pt, pad: 3.6pt)
  #whole[#figures(position.places, pad: 3.2pt) #paragraphs(position.stairs)]
  #whole[
    #section("Postures", "postures")
    #points(position.down)
    #pair(left: 40%, picture(position.kneeling, width: 100%), figures(position.postures, size: 9pt, columns: (auto, ..3 * (1fr,), auto)))
  ]
  #whole[
    #section("Mounts", "mounts")
    #points(position.riding)
    #pair(left: 40%, picture(position.rider, width: 100%), figures(position.mounts, size: 9pt))
  ]
  #whole[#section("Flying and swimming", "elements") #points(position.elements)]

  #let attacks = data.attacks
  #whole[
    #chapter("Grapples and shots", none, new-page: false)
    #section("Grapples", "grapples")
    #pair(
      left: 42%,
      [#points(attacks.grapple) The halved penalties are on #page-of(<rule>).],
      figures(attacks.edge, size: 9pt),
    )
  ]
  #whole[
    #section("Shots and spotting", "shots")
    #pair(left: 52%, points(attacks.shot), [#figures(attacks.ranges, size: 9pt) #example(attacks.example)])
  ]

  #chapter("After the blow", data.after.intro)
  #columns(2, gutter: 20pt, for (topic, rules) in data.after.topics {
    heading(level: 2, topic)
    rules.map(rule-explained).join()
    if topic == data.after.topics.first().first() {
      data.after.tables.map(one => whole(figures(one, size: 9pt))).join()
    }
  })

  #chapter("What SM changes", none, new-page: false)
  #size-effects(data.after.effects)

  #chapter("Other bodies", data.bodies.intro, new-page: false)
  #data.bodies.types.chunks(3).map(body-types).join()

  #chapter("Worked fights", none)
  #data.fights.map(fight).join()

  #chapter("Questions", data.questions.intro)
  #columns(2, gutter: 20pt, for (topic, asked) in data.questions.topics {
    topic-heading(topic)
    asked.map(question).join()
  })

  #let bestiary = data.bestiary
  #chapter("Bestiary", bestiary.intro)
  #creatures(bestiary.built-in, row: 13.4pt)
  #whole[#topic-heading[Heights that are our ruling] #halves(bestiary.heights)]
  #if bestiary.imported != () [
    #section("Your creatures", "imported")
    #bestiary.left-out
    #creatures(bestiary.imported)
  ]

  #chapter("The rule sets", [This booklet follows “#data.rules”.])
  #points(rule.rule-sets)
  #topic-heading[The steps by the book]
  #steps(rule.book)
  #for one in rule.compared { whole(figures(one, size: 9pt, pad: 2.6pt, columns: (auto, ..(1fr,) * (one.head.len() - 1)))) }

  #chapter("Our rulings", data.rulings.intro)
  #columns(2, gutter: 20pt, for (subject, rulings) in data.rulings.subjects {
    set par(spacing: 8pt)
    topic-heading(subject)
    paragraphs(rulings)
  })

  #chapter("Errata", data.errata.intro, new-page: false)
  #whole(figures(data.errata.table, size: 9.5pt, pad: 3.5pt, columns: (auto, 44pt, 36pt, 1fr)))
  #whole[
    #topic-heading[Where the house rule leaves the rulebook]
    #data.errata.departures.intro
    #steps(data.errata.departures.ways)
  ]
  #chapter("Credits", data.credits.checked, new-page: false)
  #whole(sources(data.credits.sources))
]
