# The words that the search box knows, besides the names of creatures, body types, postures,
# levels and locations, and the `words` of questions.yml. Plurals, tenses and typos need no entry.

# Words that say nothing about what is wanted.
fillers: >-
  a, an, the, and, or, of, to, in, into, at, for, from, is, are, am, was, be, been, do, does, did,
  can, could, may, will, would, should, what, whats, which, who, how, when, where, why, if, it, its,
  this, that, these, those, there, they, them, their, he, she, his, her, him, my, our, your, s, t,
  has, have, had, get, got, go, goes, work, happen, about, any, some, something, someone, so, not,
  no, than, then, while, much, many, very, really, just, also, still, even, try, tries, want, need,
  use, using, please, tell, show, explain, help, gurps, 4e, possible, able, like, but, all, more,
  make, made, near, good, best, way, thing, foe, enemy, opponent, sword, axe, club, mace, knife

# Creatures that people ask for. Unless the bestiary has one, search asks for its size, and never
# takes it for a misspelling or for a part of another name.
lacking: >-
  aboleth, alligator, angel, ankheg, ape, baboon, badger, banshee, beaver, bee, beetle, behir,
  beholder, bison, black pudding, boa, buffalo, bugbear, bulette, centipede, cheetah, chicken,
  cobra, cockatrice, cougar, cow, coyote, crane, crow, cub, devil, dinosaur, djinn, dolphin, donkey,
  dragonborn, dragonfly, dragoon, drake, drow, dryad, duck, eel, elemental, elk, ent, ettin, fire
  giant, fox, frog, gelatinous cube, ghost, gnoll, goat, goose, gorgon, hag, hare, hatchling, hawk,
  hippo, hobgoblin, hog, hyena, jaguar, lich, lizard, lobster, medusa, mimic, mind flayer, mole,
  monkey, moth, mule, ooze, otter, otyugh, owl, owlbear, ox, panther, pig, pup, rabbit, raptor,
  raven, rhino, robot, salamander, satyr, seahorse, seal, sheep, slime, slug, snail, squid,
  squirrel, stag, swan, tarrasque, tiefling, toad, treant, turtle, viper, vulture, walrus, warg,
  weasel, whelp, wight, wolverine, worg, wraith, wyrm, wyrmling, yak, zebra

# Words that shape a fight, by what each does in it.
grammar:
  versus: vs, v, versus, against, x
  strike: >-
    attack, hit, fight, fought, strike, struck, punch, stab, slash, swing, bite, biting, bit,
    bitten, claw, smash, shot, called shot, reach, target, aim, aiming, maul, gore, sting, battle
  kick: kick
  grapple: grapple, grab, wrestle, seize, hold, grip
  defend: defend, dodge
  agent: by, as, with
  riding: on, onto, riding, ride, astride, atop, mounted on, on top of
  rider: mounted, horseback, on horseback, on horse, on a horse, rider
  horseman: cavalry, horseman, lancer
  above: higher, above, up
  below: lower, below
  skill: skill
  # Shown as not used. None of them is part of a creature's name.
  detail: >-
    sword, broadsword, shortsword, greatsword, longsword, axe, club, mace, knife, dagger, spear,
    halberd, staff, hammer, flail, whip, rapier, weapon, not, red, green, blue, black, white, brown,
    gray, grey, angry, hungry, evil, drunk, armored, wounded
  defense: defense, defence
  pronoun: i, me, we, us, you
  person: >-
    knight, fighter, warrior, soldier, guard, paladin, barbarian, wizard, mage, thief, rogue,
    cleric, hero, adventurer, pc, player, character, people, guy, swordsman, archer
  # What a fight, or a creature's own page, answers.
  trait: >-
    sm, size, big, tall, height, large, stat, modifier, penalty, bonus, location, difference, gap,
    odds, chance, rule, melee, combat

# Words that open a shot in the fight finder. With no fighter beside them, they find its section.
# The words of the other moves, and of their sections, are in contests.yml.
moves:
  shots: shoot, fire at, snipe

# Other names, for what the site has under the name on the left.
creatures:
  halfling: hobbit
  orc: ork, half orc
  mouse: mice
  horse: warhorse, steed
  pixie: fairy, faerie
  dog: hound
locations:
  skull: head, brain, headshot
  brain: head, skull, headshot
  face: nose, jaw, mouth
  neck: throat
  torso: body, chest, belly, stomach
  vitals: heart
  groin: crotch
  arm: elbow, shoulder
  hand: wrist, finger
  leg: knee, shin, thigh
  foreleg: leg, knee, front leg
  hind-leg: back leg
  foot: feet, ankle, toe, hoof, paw
postures:
  lying: downed, knocked down, on the ground, on the floor, laying, supine
  kneeling: knelt, on its knees, on his knees, on her knees
  flying: airborne, in the air, hovering
  swimming: underwater, under water, in water, in the water
levels:
  Two stairs: stairs, staircase, steps
  Wall: ledge
  Wagon: cart
  Pit: hole, trench
rule_sets:
  book: by the book, book, raw, rules as written, basic set
  feet: official options, pyramid, combat writ large
  generic: house rule
  smoothed: smoothed, smoothed house rule

# Sections of the site. One is offered when a query holds all the words of one of its phrases, in
# any order. Of two that match as well, a question comes first, and then the earlier section.
topics:
  - address: rules/position/#combat-at-different-levels
    title: Combat at different levels (B402)
    words: >-
      combat different levels, different levels, levels, elevation, high ground, higher ground,
      low ground, uphill, slope, ladder, above, below, different heights, B402
  - address: rules/position/#stairs
    title: Stairs
    words: stairs, staircase, stairway, steps
  - address: rules/position/#tables-and-walls
    title: Fighting from a table or a wall
    words: on table, from table, wall, ledge, chair, wagon, counter, pit, rampart, platform
  - address: rules/position/#postures
    title: "Postures: crouching, kneeling, sitting, crawling and prone"
    words: posture, prone, lying, lie down, stand up, kneeling, crouching, sitting, crawling, on ground, B551
  - address: rules/position/#a-fallen-giant
    title: A fallen giant
    words: fallen, fallen giant
  - address: rules/position/#mounts
    title: Mounts
    words: mount, mounted combat, rider, riding, horseback, saddle, cavalry, on horse, lance
  - address: rules/position/#flying
    title: Flying
    words: flying, flyer, flier, flight, aerial, airborne, hover
  - address: rules/position/#swimming
    title: Swimming
    words: swimming, swimmer, underwater, water, aquatic
  - address: rules/position/#odds
    title: The odds that a blow lands
    words: odds, chance, probability, percent, critical
  - address: rules/reach/
    title: Reach and kicks
    words: reach, kick, weapon length, long weapon, spear, polearm, pike, long arms
  - address: rules/grappling/
    title: Grappling
    words: grapple, grab, wrestle, hold, grapple bigger, grapple smaller
  - address: rules/contests/
    title: Holds, slams, throws and falls
    words: contests, moves, quick contest, regular contest
  - address: rules/position/#shots
    title: Shots
    words: archer, archery, bow, arrow, crossbow, sling, gun, missile, range penalty, ranged attack
  - address: rules/position/#spotting
    title: Spotting a creature
    words: spot, see, vision, perception, hide
  - address: rules/size-effects/
    title: Everything that SM changes
    words: >-
      sm changes, size effects, sm effects, sm affect, gigantism, spell cost, spell, cast spell, magic, poison, intimidation,
      camouflage, st cost, food
  - address: rules/grappling/#snakes
    title: Grappled by a snake
    words: constrictor
  - address: rules/size/
    title: Size and height
    words: size, sm, size table, sm table, size chart, sm chart, sm ft, ft tall
  - address: rules/size/#standing-height
    title: Standing height
    words: height, standing height, tall, horizontal
  - address: rules/
    title: How the rule works
    words: >-
      rules, formula, gap, gap table, height difference, size difference, taller, shorter, out reach,
      defense, defence, defend, dodge, block, example, zones, bigger, smaller, larger, big small,
      large small, too high, too low, equal height, same height, child, basics
  - address: body-plans/
    title: Body types and their hit locations
    words: body type, body plan, hit location, location, hit location table, called shot, anatomy
  - address: rule-sets/
    title: The rule sets side by side
    words: rule sets, ruleset, generic, smoothed, compare, comparison, side by side
  - address: rules/rulings/
    title: Our rulings
    words: our rulings
  - address: errata/
    title: Errata
    words: errata, erratum, goof, mistake, correction
  - address: sources/
    title: Sources
    words: sources, credits, blog, author, copyright, license, notice, basic set
  - address: questions/
    title: Questions
    words: questions, faq
  - address: print/
    title: Screens, cards and booklets to print
    words: print, printable, pdf, screen, gm screen, cards, booklet, cheat sheet, handout
  - address: creatures/
    title: Bestiary
    words: bestiary, creature list, monsters, animals
  - address: matchups/
    title: Every pairing
    words: grid, matchups, pairings
  - address: encounter/
    title: Encounter
    words: encounter, party, import, gcs
  - address: takedowns/
    title: Takedowns for d20 games
    words: >-
      takedown, d20, dnd, osr, armor class, ac, hit dice, chainmail, peasants, d20 prone,
      thac0, descending ac,
      d20 grapple, d20 takedown, d20 tackle, d20 rules, take down d20
