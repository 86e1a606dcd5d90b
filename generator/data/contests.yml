# Everything that is said of a move, or of a rule that several moves share: one record each, under
# the heading of the rules page. A move's record has the name of its function in rules/contests/.
#
# The rule, as the rules page and the PDFs print it. "You" makes the move, and * marks our ruling.
# tests/views/test_contest_steps.py follows these words to the letter.
#   lead, page     Its name and its main page in the rulebook.
#   text           The short rule, which is all that the screen and the sheet print.
#   contest        In place of `text`: Quick or Regular, with what `you` and the `foe` roll, what
#                  `size` adds, and what happens `then`.
#   more           The rest of the rule.
#   title          Its name in the fight finder and the command, if that is not `lead`.
#   all_pages      The pages that an answer cites, if there are more than `page`.
#   ours           The part that is our ruling.
#   one_source     The part that we found in only one transcription of the book.
# A blank such as {HELD_DX} is that constant of the core (see book.py), and {HELD_DX:+} has its sign.
# views/words/moves/records.py has the other blanks.
#
# Where it appears.
#   example        The scene of its worked example, and `fight` has the keys of that fight's address.
#   verbs          Words in a search that open the move, when a fighter is named too.
#   search_words   Other words that find its section, which search calls `search_title` or `lead`.
#   drawn          The attacker's action in the drawing (see scenery.yml), and the word under it.
#   finder         `aimed` if its roll to hit depends on the rule set, `armed` if it uses the
#                  attacker's weapon, and `with_a_hold` if it is offered after a grapple.
#   marks          What an encounter offers to mark the defender or the attacker as.
#
# Its answer. A move's function returns the names of the `findings` that apply, and each finding has
# a sentence for one or more parts of the answer: `why_not`, `lead`, `chance`, `result` or `note`.
# {a} and {d} are the attacker and the defender, and the other blanks are the function's figures.
# A move may return a finding of any record, so no two findings have the same name.

Scores:
  quick:
    lead: Quick Contest
    page: B348
    text: Both roll 3d6. Whoever succeeds by more, or fails by less, wins. Nobody wins a tie.
    findings:
      scores: {lead: "{a_label} {score}, {d_label} {foe_score}"}
      too light: {chance: "{a} is so light that we would not allow this, though the rules do."}
  regular:
    lead: Regular Contest
    page: B349
    text: Roll until one succeeds and the other fails. If both scores are {HIGH_SCORE} or more, or
      both {LOW_SCORE} or less, first shift both until the lower is {EVEN_SCORE}. If both are over
      {HUGE_SCORE}, instead multiply both by {EVEN_SCORE} ÷ the lower, rounding down.
    more: Our odds are those of one exchange.
    one_source: scores over {HUGE_SCORE}
  grip:
    lead: Grip
    page: B65, B228, B370–371
    text: Coils, or jaws on a smaller foe, count as two hands. Each arm past two is
      {PER_EXTRA_ARM:+} to choke, squeeze, hold on or break free.
    more: In a hold, ST includes Lifting ST and the bonus for Wrestling.
    one_source: the hold of jaws
    findings:
      no hands: {why_not: "{a} has no hands."}
      stoop: {note: "{a} must kneel or lie down to grapple a foe who is so low."}
      usual margin: {note: "On equal rolls, the margin is {margin}."}

In a hold:
  held:
    lead: Held
    page: B370–371
    text: By the torso, you have {HELD_ATTACK:+} to attack (at reach C only),
      {HELD_DEFENSES[parry]:+} to Parry and Block and {HELD_DEFENSES[dodge]:+} to Dodge, and cannot
      retreat. Walking off, or dragging, takes twice the other’s ST.
    more: You also cannot aim, feint, wait, concentrate or shoot. Held by a limb, you have the
      {HELD_ATTACK:+} only when you use that limb. To grapple a foe who is lying, kneeling or
      sitting, you must get down too, unless it is {TALL_WHEN_DOWN} or more SM larger.
    one_source: the penalties to defend (Martial Arts), dragging and getting down
    search_title: Being held
    search_words: held, grappled, grabbed
    findings:
      is pinned: {why_not: "{a} is pinned, and can only try to break free."}
      is held: {why_not: "{a} is held, and must break free first."}
  takedown:
    lead: Takedown
    page: B370
    contest: Quick
    you: Best of ST, DX and grappling skill; add your posture
    foe: Best of ST, DX{HELD_DX:+} and skill{HELD_DX:+}; +1 a leg past two
    size: Nothing
    then: The loser falls and loses its grip
    more: You must hold a standing foe that has legs.* Grappling skill is Judo, Sumo Wrestling or
      Wrestling. Your posture gives its penalty to attack. If you are held too, your own DX and
      skill are at {HELD_DX:+}.
    all_pages: B370, B392
    ours: that the foe must have legs
    one_source: posture, extra legs and helpers
    example: An orc has hold of a human, and tries to throw him down.
    fight: {a: orc, d: human}
    verbs: takedown, trip, drag down, pull down, wrestle down
    search_title: Takedown in GURPS
    search_words: takedown contest, judo, sweep leg
    drawn: {action: grapple, says: takes down}
    finder: [with_a_hold]
    marks: {defender: taken down, attacker: down}
    findings:
      takedown:
        chance: "{d} falls {wins} of the time, and {a} {loses}."
        result: "Both roll 3d, and the better margin wins. The loser falls and loses any grip. On a tie, nothing happens."
      unhorsed: {note: "{d} would also fall from the saddle."}
  pin:
    lead: Pin
    page: B370
    contest: Regular
    you: ST; {MORE_ARMS:+} if you have more arms
    foe: ST; {MORE_ARMS:+} if it has more arms
    size: "{PIN_PER_SM:+} per SM to the larger"
    then: A fallen foe, held by the torso, is helpless
    more: It takes hands, coils, or jaws {SWALLOW_GAP} SM larger than the foe. A pinned fighter can
      only try to break free, once in 10 seconds.
    all_pages: B349, B370, B392
    one_source: pinning with jaws, helpers and scores over 20
    example: A dwarf has a goblin on the ground.
    fight: {a: dwarf, d: goblin, d-posture: lying}
    verbs: pin, pin down, hold down
    search_words: pinned, immobilize
    drawn: {action: grapple, says: pins}
    finder: [with_a_hold]
    marks: {defender: pinned}
    findings:
      cannot pin: {why_not: "{a} cannot pin {d}. That takes hands, coils, or jaws 3 SM larger than the foe."}
      pin:
        chance: "Each second, {a} pins {d} {wins} of the time, and loses the contest {loses}."
        result: "Both roll 3d, and one must succeed while the other fails. Once pinned, {d} is helpless, and may try to break free every 10 seconds."
      scaled: {note: "The scores were {unscaled_score} and {unscaled_foe_score}. They are brought toward 10, so that the contest can end."}
      down first: {note: "{d} must first be on the ground, and held by the torso."}
  break_free:
    lead: Break free
    page: B371
    contest: Quick
    you: ST
    foe: ST; {HOLD_WITH_TWO_HANDS:+} with two hands, and {in_a_pin:+} more in a pin
    size: Nothing
    then: You are free only if you win
    ours: what friends add, and their usual ST of {HELPER_ST}
    one_source: the hold of jaws, dragging, and defenses while held
    example: A wolf has a halfling in its jaws.
    fight: {a: wolf, d: halfling}
    verbs: break free, escape, pull free, struggle free, wriggle free
    search_title: Breaking free
    search_words: escape grapple, break hold, break grapple, let go
    drawn: {action: grapple, says: holds}
    finder: [with_a_hold]
    marks: {defender: free}
    findings:
      break_free:
        chance: "{d} breaks free {wins} of the time."
        result: "Both roll 3d, and the better margin wins. On a tie, {a} holds on."
      hopeless: {note: "Attacking what holds on is a better hope: it is always in reach."}
      in a pin: {note: "While pinned, {d} may try only once in 10 seconds."}
      if pinned: {note: "From a pin, the chance is {wins_in_a_pin}, once in 10 seconds."}
      while held: {note: "While held by the torso, {d} has −4 to attack, −2 to Parry and Block and −1 to Dodge, and attacks only at reach C."}
      walks off: {note: "With twice the ST, {d} can simply walk off, taking {a} along."}
      dragged: {note: "With twice the ST, {a} can drag {d} along."}
  choke:
    lead: Choke
    page: B370
    contest: Quick
    you: ST; {AWKWARD_GRIP:+} without two hands
    foe: Better of ST and HT
    size: Nothing
    then: Injury is 1.5 times your margin less DR
    more: You must hold the neck, and the damage is crushing. Once any gets through, the foe also
      loses 1 FP a turn.
    all_pages: B370, B436
    one_source: the hold of jaws
    example: A zombie has a human by the throat.
    fight: {a: zombie, d: human}
    verbs: choke, strangle, throttle
    search_title: Choking and strangling
    search_words: chokehold, suffocate
    drawn: {action: grapple, says: chokes}
    finder: [with_a_hold]
    marks: {defender: held}
    findings:
      foe has no neck: {why_not: "{d} has no neck."}
      choke:
        chance: "The choke hurts {wins} of the time, before DR."
        result: "Both roll 3d each second. If {a} wins, the margin is crushing damage: take off DR, then multiply by 1.5. Once any gets through, {d} also loses 1 FP a second."
  squeeze:
    lead: Squeeze
    page: B371
    contest: Quick
    you: ST; {AWKWARD_GRIP:+} without Constriction Attack
    foe: Better of ST and HT
    size: A bear hug needs a larger SM
    then: Your margin is crushing damage
    more: You must hold the torso, and a bear hug takes hands. A creature with Constriction Attack
      needs only the same SM as the foe.
    all_pages: B43, B371
    example: A python has a human in its coils.
    fight: {a: python, d: human}
    verbs: squeeze, constrict, bear hug
    search_title: Bear hugs and constriction
    search_words: constriction, crush
    drawn: {action: grapple, says: squeezes}
    finder: [with_a_hold]
    marks: {defender: held}
    findings:
      too small to constrict: {why_not: "{a} can constrict only a foe of its own SM or less."}
      too small to hug: {why_not: "A bear hug works only on a smaller foe, and {d} is not smaller than {a}."}
      cannot squeeze: {why_not: "{a} has no arms or crushing coils to squeeze with."}
      squeeze:
        chance: "The squeeze hurts {wins} of the time, before DR."
        result: "Both roll 3d each second. If {a} wins, the margin is crushing damage, less DR."
  ganging_up:
    lead: Ganging up
    page: B392
    text: Up to {share_takedown} share a takedown, and {share_pin} a pin. The best rolls, and adds
      1/{HELPER_SHARE} of each helper’s score, rounded down.
    more: A friend who pulls at the holder adds 1/{HELPER_SHARE} of its ST to breaking free.*
    one_source: the whole rule
    example: Two wolves have hold of a human.
    fight: {a: wolf, d: human, move: takedown, helpers: 1}
    search_words: gang up, pile on, dogpile, helpers, pack, outnumber
    findings:
      two share: {note: "Only two can share a takedown. The others can attack, or join the pin."}
      three share: {note: "Only three can share a pin."}
      helpers hold: {note: "A helper must have a hold too, and adds a fifth of its own score."}
      friends pull: {note: "Each friend who pulls adds a fifth of their ST."}

With no hold:
  slam:
    lead: Slam
    page: B371
    text: Hit on DX, Brawling or Sumo, plus size. Each side does its own HP × the yards you ran ÷
      {HP_YARDS_PER_DIE} dice, to the nearest die; up to {small_part} is {small_dice}, up to
      {larger_part} is {larger_dice}, and under 1 is {part_dice}. Whoever rolls at least twice the
      other’s damage fells it. Short of that, if you roll at least as much, the foe rolls DX or
      falls.
    more: A slam is a charge or a bull rush. Head-on, the two runs add up.
    all_pages: B366, B371
    ours: that a roll of 0 fells nobody, and that each side rolls its full dice
    one_source: the waiting spear
    example: An ogre runs into a dwarf.
    fight: {a: ogre, d: dwarf}
    verbs: slam, charge, tackle, bull rush, ram, body check, overrun
    search_title: Slams and charges
    search_words: collision, rush, head on, run into
    drawn: {action: slam, says: slams}
    finder: [aimed]
    marks: {defender: down, attacker: down}
    findings:
      is down: {why_not: "{a} must stand up first."}
      slam:
        lead: "{a_label} {dice}, {d_label} {foe_dice}"
        result: "After a run of {yards}, each rolls that crushing damage against the other."
      slam odds: {chance: "{d} falls {foe_falls} of the time, and {a} {falls}."}
      no odds: {chance: "That is too many dice to give odds for."}
      slam fells: {result: "{d} falls if {a} rolls double or more, and must make a DX roll ({balance}) to stay up if {a} rolls at least as much. {a} falls if {d} rolls double or more."}
      rider alone: {note: "This hits only {d}, who would fall from the saddle. To hit the mount, make it the defender."}
      head-on: {note: "Head-on, the two runs add up to a speed of {speed}."}
      dive: {note: "For a dive, enter the yards flown this turn."}
      slam skill: {note: "Brawling or Sumo Wrestling at DX+2 adds to each die, which is not counted here."}
  tackle:
    lead: Tackle
    page: B372
    text: A flying tackle or a pounce is a slam at {TACKLE_BONUS:+} to hit, with a yard more of
      reach. You end up lying down; on four legs, roll DX to stay up.
    title: Tackle or pounce
    all_pages: B371–372
    ours: that a roll of 0 fells nobody, and that each side rolls its full dice
    one_source: the whole move
    example: A lion pounces on a human.
    fight: {a: lion, d: human}
    verbs: flying tackle, pounce
    search_title: Flying tackles and pounces
    search_words: leap on, dive at
    drawn: {action: slam, says: tackles}
    finder: [aimed]
    marks: {defender: down, attacker: down}
    findings:
      cannot leap: {why_not: "{a} must be on its own feet to leap at a foe. Try a slam."}
      tackle: {result: "Hit or miss, {a} ends up lying down."}
      pounce: {result: "After the leap, {a} needs a DX roll ({dx}) to stay up."}
  lance:
    lead: Lance
    page: B397
    text: Couched, it does the mount’s ST × yards run ÷ {HP_YARDS_PER_DIE} dice, rounded down,
      {LANCE_BONUS:+}.
    one_source: the whole move
    example: A rider gallops 12 yards at an ogre.
    fight: {a: human, a-mount: horse, d: ogre, yards: 12}
    search_title: A couched lance
    search_words: lance damage, couched lance, joust
    finder: [aimed]
    findings:
      no mount: {why_not: "A lance needs a mount. Put {a} on one."}
      lance:
        lead: "{dice} impaling"
        result: "That is for a mount of ST {st} after a run of {yards}. Roll against Lance to hit."
      slow lance:
        lead: "Too slow for a die of damage"
        result: "A mount of ST {st} needs a longer run than {yards}."
  meeting_a_charge:
    lead: Meeting a charge
    page: B366, B371
    text: Dodge or block a slam, or parry one that is light enough. A waiting spear does +1 for each
      two full yards that the foe came, and the longer reach strikes first.
    one_source: the waiting spear
    search_words: meet charge, stop thrust, brace, set spear
    findings:
      meeting a charge: {note: "{d} may dodge or block, or parry if strong enough."}
      set spear: {note: "If {d} waits with a spear set, it does +{spear} damage to the charger. The longer reach strikes first."}
  knockback:
    lead: Knockback
    page: B378
    text: A crushing blow moves the foe a yard for each full (its ST{KNOCKBACK_ST:+}) of damage,
      before DR. It rolls DX, at −1 a yard past the first, or falls.
    more: At ST {weakest} or less, each point of damage is a yard. The foe may roll Acrobatics or
      Judo in place of DX.
    example: An ogre’s club hits a halfling for 14.
    fight: {a: ogre, d: halfling, damage: 14}
    verbs: knockback, knock back
    search_words: send flying
    finder: [aimed, armed]
    marks: {defender: down}
    findings:
      knockback by yard: {lead: "A yard for every {per_yard} damage"}
      knocked back: {lead: "{d} is knocked back {yards}"}
      stands firm: {lead: "{d} does not move"}
      may topple: {chance: "{d} rolls against {roll}, and falls {foe_falls} of the time."}
      knockback: {result: "Every full {per_yard} points of crushing damage, before DR, move {d} a yard."}
      keeping balance: {result: "Once moved, {d} falls unless a roll against DX ({balance}), Acrobatics or Judo succeeds, at −1 for each yard after the first."}
  shove:
    lead: Shove
    page: B372
    text: It takes hands. Roll thrust (B16) and double it, for knockback and no injury.
    all_pages: B372, B378
    example: A troll shoves a human.
    fight: {a: troll, d: human}
    verbs: shove, push
    search_words: push off
    drawn: {action: grapple, says: shoves}
    finder: [aimed]
    marks: {defender: down}
    findings:
      shove:
        lead: "{dice}, doubled, against {per_yard} a yard"
        result: "Roll {dice} and double it. Every full {per_yard} pushes {d} back a yard, and does no injury."
      shove moves: {chance: "{d} is pushed back {moves} of the time, {most_yards} at most."}
      shove fells: {chance: "The chance of a fall is {foe_falls}."}
      immovable: {chance: "Even the best roll does not move {d}."}
  cripple:
    lead: Cripple
    page: B420–421
    text: One injury of over half its HP cripples an arm or leg, and over a third a hand or foot. A
      biped then falls if it was a leg or foot.
    title: Cripple a limb
    example: A dwarf goes for a hill giant’s leg.
    fight: {a: dwarf, d: hill-giant}
    verbs: cripple
    search_title: Crippling a leg or foot
    search_words: maim, lame
    finder: [aimed, armed]
    marks: {defender: down}
    findings:
      foe has no limbs: {why_not: "{d} has no limb to cripple."}
      cripple:
        lead: "Limb {limb} injury, hand or foot {extremity}"
        result: "It takes that much injury to {d} from one blow, after DR."
      biped falls: {result: "With a crippled leg or foot, {d} falls."}
      stays up: {result: "{d} has more than two legs, so losing one is not sure to fell it."}
      wing: {result: "A wing counts as a limb, and a crippled one ends flight."}
  trample:
    lead: Trample
    page: B404
    text: It takes {TRAMPLE_GAP} SM more than the foe, or {TRAMPLE_GAP_LYING} if only the foe is
      lying. Hit on DX or Brawling, for thrust damage. Only a dodge defends.
    more: Hooves add 1 for each die. From {WHOLE_BODY_TRAMPLE} SM larger, it strikes the whole body.
      Running on over a foe just knocked down tramples it with no roll, for the thrust of half your
      ST.
    all_pages: B400, B404
    one_source: hooves, and running on over a fallen foe
    example: An elephant walks over a human.
    fight: {a: elephant, d: human}
    verbs: trample, stomp, stamp, step on
    search_words: run over, hooves
    drawn: {action: slam, says: tramples}
    finder: [aimed]
    findings:
      no legs: {why_not: "{a} has no legs to trample with."}
      trample once down: {why_not: "{a} can trample {d} only while standing, once {d} is lying down."}
      too small to trample: {why_not: "{a} is not large enough. Trampling takes 2 SM more than the foe, or 1 more if the foe is lying down."}
      trample:
        lead: "{dice} crushing"
        result: "{d} can only dodge. If {a} has just knocked {d} down and keeps going, it does {overrun_dice} with no roll to hit."
      whole body: {result: "It strikes the whole body, so roll no hit location."}
      hooves: {note: "Hooves add 1 to each die, which is counted."}
      lands first: {note: "{a} must land to do it."}
      stands first: {note: "{a} must stand up to do it."}
  evade:
    lead: Evade
    page: B368
    contest: Quick
    you: DX; {EVADING[standing]:+} if the foe stands, {EVADING[kneeling]:+} if it kneels,
      {EVADING[lying]:+} if it lies
    foe: DX
    size: Nothing
    then: Win, and you slip past
    more: Add {APPROACHES[side]:+} from its side, or {APPROACHES[behind]:+} from behind. This is
      also how to run between a giant’s legs. A held fighter cannot evade. Crouching counts as
      standing, sitting as kneeling, and crawling as lying.*
    title: Slip past
    ours: how crouching, sitting and crawling count
    example: A halfling runs between a hill giant’s legs.
    fight: {a: halfling, d: hill-giant}
    verbs: evade, slip past, run past, dodge past
    search_title: Getting past a foe
    search_words: get past, run between, between legs, run under
    findings:
      evade:
        chance: "{a} gets past {wins} of the time."
        result: "Both roll 3d, and the better margin wins. On a tie or a loss, {d} blocks the way."
      between legs: {note: "{a} is small enough to run between the legs of {d}, which gives no bonus."}
  parry:
    lead: Parry
    page: B376
    text: You can parry up to your Basic Lift, or twice that with two hands. A punch, kick or bite
      weighs the attacker’s ST ÷ {ST_PER_POUND} in pounds, and a slam its whole ST.
    more: Your weapon breaks 2 times in 6 against {BREAKING_MULTIPLE} times its own weight, and 1
      more for each further multiple.
    title: Parry a heavy blow
    example: A hill giant swings a 30 lb club at a human.
    fight: {a: hill-giant, d: human, weight: 30}
    verbs: parry
    search_title: Parrying a heavy blow
    search_words: weapon breaks, breakage
    findings:
      foe has no hands: {why_not: "{d} has no hands to parry with, and must dodge."}
      parries one hand: {lead: "{d} can parry {load_lb}"}
      parries two hands: {lead: "{d} needs a two-handed weapon to parry {load_lb}"}
      parries no: {lead: "{d} cannot parry {load_lb}"}
      bare blow: {result: "That is what a punch, kick or bite from {a} weighs. For a weapon, enter its weight."}
      parry: {result: "{d} can parry up to {one_hand_lb}, or {two_hands_lb} with a two-handed weapon."}
      parries slam one hand: {note: "A slam weighs {slam_lb}, which {d} can parry."}
      parries slam two hands: {note: "A slam weighs {slam_lb}, which takes a two-handed weapon."}
      parries slam no: {note: "A slam weighs {slam_lb}, which is too much to parry."}
      breakage: {note: "A weapon of {fragile_lb} or less may break when it parries this."}
      sword breaks: {note: "A 3 lb sword breaks on {sword_breaks} or less on 1d."}
  bring_down:
    lead: Bring down
    page: B370–372, B378, B420–421
    text: A takedown, a slam, a shove, knockback or a crippled leg can each fell a foe. Which is
      best depends on who is trying.
    example: Three dwarves face an ogre.
    fight: {a: dwarf, d: ogre, helpers: 2}
    verbs: bring down, knock down, knock over, topple
    search_title: The ways to bring it down
    search_words: knockdown
    finder: [aimed, armed]
    findings:
      foe in air: {why_not: "{d} is flying, and has no footing to lose."}
      foe in water: {why_not: "{d} is swimming, and has no footing to lose."}
      foe has no legs: {why_not: "{d} has no legs, and cannot be knocked off its feet."}
      foe is down: {why_not: "{d} is already down."}
      no fall: {note: "{d} has no footing to lose, so there is no roll to stay up."}

Weight and room:
  lift:
    lead: Lift
    page: B353
    text: Basic Lift is ST × ST ÷ 5, in pounds. You lift {LIFTS[one_hand_lb]} times that with one
      hand and {LIFTS[two_hands_lb]} times with two, and carry or drag {LIFTS[most_lb]} times.
    more: A foe must be held first.
    example: A troll picks up a human.
    fight: {a: troll, d: human}
    verbs: lift, pick up
    search_title: Lifting
    search_words: basic lift, weight
    marks: {defender: held}
    findings:
      lifts one_hand_lb: {lead: "{a} lifts {load} with one hand"}
      lifts two_hands_lb: {lead: "{a} lifts {load} with two hands"}
      lifts most_lb: {lead: "{a} can carry or drag {load}"}
      lifts nothing: {lead: "{a} cannot lift {load}"}
      lift with hands: {result: "The load is {load_lb}. {a} lifts {one_hand_lb} with one hand and {two_hands_lb} with two, and carries or drags {most_lb}."}
      lift without hands: {result: "The load is {load_lb}. {a} has no hands, and carries or drags up to {most_lb}."}
      hold first: {note: "If {d} resists, {a} must get a hold first."}
  carry:
    lead: Carry
    page: B17, B353
    text: A load over Basic Lift takes from Move and Dodge, in the usual steps of encumbrance.
    more: Past {tiring} times Basic Lift, it also costs 1 FP a second. Dragging and a mount’s load
      go the same way, and so does flying off with someone.*
    title: Carry or drag
    ours: flying with a load
    one_source: dragging, a mount’s load and the heaviest loads
    example: A human carries a dwarf.
    fight: {a: human, d: dwarf}
    verbs: carry, drag, haul
    search_title: Carrying and dragging
    search_words: load, encumbrance, fly off, carry off
    finder: [with_a_hold]
    marks: {defender: held}
    findings:
      too heavy to carry: {why_not: "At {load_lb}, {load} is too heavy. {a} can carry or drag {most_lb} at most."}
      carry: {lead: "{a} carries {load} at Move {move}"}
      burdened: {result: "The load is {load_lb}. Without it, {a} has Move {full_move}; with it, Dodge is at {dodge}."}
      unburdened: {result: "At {load_lb}, the load does not slow {a} at all."}
      tiring: {result: "It also costs 1 FP a second."}
      flies off: {note: "{a} can fly with this load, and its speed in the air drops by the same share."}
  throw:
    lead: Throw
    page: B355
    text: It takes hands, and at most {LIFTS[two_hands_lb]} times Basic Lift. Hit on
      DX{THROW_TO_HIT:+}, as with a shot. B355 gives the distance and the damage, by ST and weight.
    more: A thrown fighter takes that damage too.
    ours: rounding the damage down
    one_source: the damage to a thrown fighter
    example: A hill giant throws a halfling.
    fight: {a: hill-giant, d: halfling}
    verbs: throw, hurl, toss, fling
    search_title: Throwing
    search_words: throwing distance, boulder, thrown
    finder: [with_a_hold]
    marks: {defender: thrown}
    findings:
      too heavy to throw: {why_not: "At {load_lb}, {load} is too heavy. {a} can throw {two_hands_lb} at most."}
      throw:
        lead: "{a} throws {load} {yards}"
        result: "The load is {load_lb}, and does {dice} crushing to whatever it hits. To hit something, roll against {skill}, with range and size as for a shot."
      thrown fighter: {result: "{d} takes {dice} too."}
  fall:
    lead: Fall
    page: B431
    text: It is a slam with your own HP, doubled on hard ground. For the yards run, take the square
      root of {GRAVITY} × yards fallen, at most {TOP_SPEED}.
    more: A roll against Acrobatics takes {ACROBATICS_YARDS} yards off the height.
    example: A roc drops a human from 17 yards.
    fight: {a: roc, d: human, fall: 17}
    verbs: fall, plummet
    search_title: Falling
    search_words: fall damage, cliff
    marks: {defender: fallen}
    findings:
      fall:
        lead: "{dice} on hard ground, {soft_dice} on soft"
        result: "That is the crushing damage to {d} from a fall of {yards} ({feet} ft)."
        note: "On hard ground, 3 ft does {short_dice}, 9 ft {middle_dice} and 30 ft {long_dice}. No fall does more than {longest_dice}."
      acrobat: {note: "A successful Acrobatics roll takes off 5 yards, for {acrobat_dice} on hard ground."}
      acrobat unhurt: {note: "A successful Acrobatics roll takes off 5 yards, which is the whole fall."}
  drop:
    lead: Drop
    page: B431
    text: What falls on someone does the damage that it would take on soft ground.
    more: A stone’s HP is {STONE_HP} times the cube root of its pounds. Under a body of your SM or
      more, you move 1 yard on your next turn and defend at −3.
    title: Fall on a foe
    all_pages: B431, B558
    one_source: the damage, and what a bulky body does
    example: An ogre falls 3 yards onto a human.
    fight: {a: ogre, d: human, fall: 3}
    search_title: Falling things
    search_words: drop, falling rock, falling object, falls on
    findings:
      drop: {lead: "{dice} crushing"}
      body drops: {result: "That is what {d} takes if {a} falls on top from {yards} up. For a dive, see Slam; for a landing, see Trample."}
      stone drops: {result: "That is what {d} takes from a stone of {load_lb} ({hp} HP) that falls {yards}."}
      bulky: {result: "{d} can move only 1 yard next turn, and defends at −3."}
  room:
    lead: Room
    page: B387, B551
    text: Under a ceiling, take the tallest posture that fits.* Crouching leaves 2/3 of Move,
      kneeling or crawling 1/3, and lying 1 yard.
    more: Water up to 1/{WADING_SHARE} of your height costs 1 more movement point a hex. Deeper
      water allows one hex a turn.
    title: Ceilings and water
    ours: heights and hexes
    example: A hill giant follows a human under a 10 ft ceiling.
    fight: {a: hill-giant, d: human, ceiling: 10}
    search_title: Ceilings, water and room
    search_words: ceiling, low ceiling, headroom, tunnel, wade, wading
    findings:
      ceiling: {lead: "Under a ceiling of {ceiling_ft}"}
      fits standing: {chance: "{a} stands upright."}
      fits crouching: {chance: "{a} must crouch, at −2 to attack and Move {crouching_move}."}
      fits crawling: {chance: "{a} must crawl, at −4 to attack, −3 to defend and Move {crawling_move}."}
      fits lying: {chance: "{a} must lie flat, at −4 to attack, −3 to defend and Move 1."}
      fits nowhere: {chance: "{a} does not fit, even lying flat."}
      room: {note: "{a} is {standing_ft} tall standing, {crouching_ft} crouching or kneeling, {sitting_ft} sitting, {crawling_ft} crawling and {lying_ft} lying, and wades up to {wading_ft}."}
      one hex: {note: "{a} fills one hex."}
      long body: {note: "By our count, {a} is about {hexes} hexes long. The rulebook gives some broad animals more."}
      wide body: {note: "The rulebook has no count of hexes for an upright body as large as {a}."}
      wading: {note: "Wading costs 1 more movement point a hex. Deeper water allows one hex a turn."}
