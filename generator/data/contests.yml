# What follows a blow, in words. The rules page, the booklet, the GM screen and the sheet all take
# it from here, and tests/views/test_contest_steps.py follows it to the letter.
# "You" makes the move; * marks our ruling. views/tables/contests.py fills the {blanks}.
#
# Each rule has a short core, which is all that the screen and the sheet print: either `text`, or a
# `contest` with what `you` and the `foe` roll, what `size` adds, and what happens `then`.
# `more` is the rest. A move's full pages and doubts are in rules/contests/moves.py; any other rule
# gives its own `one_source`, the part that we found in only one transcription of the book.

Scores:
  quick:
    lead: Quick Contest
    page: B348
    text: Both roll 3d6. Whoever succeeds by more, or fails by less, wins. Nobody wins a tie.
  regular:
    lead: Regular Contest
    page: B349
    text: Roll until one succeeds and the other fails. If both scores are {high} or more, or both
      {low} or less, first shift both until the lower is {even}. If both are over {huge}, instead
      multiply both by {even} ÷ the lower, rounding down.
    more: Our odds are those of one exchange.
    one_source: scores over {huge}
  grip:
    lead: Grip
    page: B65, B228, B370–371
    text: Coils, or jaws on a smaller foe, count as two hands. Each arm past two is {arm} to choke,
      squeeze, hold on or break free.
    more: In a hold, ST includes Lifting ST and the bonus for Wrestling.
    one_source: the hold of jaws

In a hold:
  held:
    lead: Held
    page: B370–371
    text: By the torso, you have {held_attack} to attack (at reach C only), {held_parry} to Parry
      and Block and {held_dodge} to Dodge, and cannot retreat. Walking off, or dragging, takes twice
      the other’s ST.
    more: You also cannot aim, feint, wait, concentrate or shoot. Held by a limb, you have the
      {held_attack} only when you use that limb. To grapple a foe who is lying, kneeling or sitting,
      you must get down too, unless it is {tall_when_down} or more SM larger.
    one_source: the penalties to defend (Martial Arts), dragging and getting down
  takedown:
    lead: Takedown
    page: B370
    contest: Quick
    you: Best of ST, DX and grappling skill; add your posture
    foe: Best of ST, DX{held_dx} and skill{held_dx}; +1 a leg past two
    size: Nothing
    then: The loser falls and loses its grip
    more: You must hold a standing foe that has legs.* Grappling skill is Judo, Sumo Wrestling or
      Wrestling. Your posture gives its penalty to attack. If you are held too, your own DX and
      skill are at {held_dx}.
  pin:
    lead: Pin
    page: B370
    contest: Regular
    you: ST; {more_arms} if you have more arms
    foe: ST; {more_arms} if it has more arms
    size: "{pin} per SM to the larger"
    then: A fallen foe, held by the torso, is helpless
    more: It takes hands, coils, or jaws {jaws} SM larger than the foe. A pinned fighter can only
      try to break free, once in 10 seconds.
  break_free:
    lead: Break free
    page: B371
    contest: Quick
    you: ST
    foe: ST; {two_hands} with two hands, and {in_a_pin} more in a pin
    size: Nothing
    then: You are free only if you win
  choke:
    lead: Choke
    page: B370
    contest: Quick
    you: ST; {awkward} without two hands
    foe: Better of ST and HT
    size: Nothing
    then: Injury is 1.5 times your margin less DR
    more: You must hold the neck, and the damage is crushing. Once any gets through, the foe also
      loses 1 FP a turn.
  squeeze:
    lead: Squeeze
    page: B371
    contest: Quick
    you: ST; {awkward} without Constriction Attack
    foe: Better of ST and HT
    size: A bear hug needs a larger SM
    then: Your margin is crushing damage
    more: You must hold the torso, and a bear hug takes hands. A creature with Constriction Attack
      needs only the same SM as the foe.
  ganging_up:
    lead: Ganging up
    page: B392
    text: Up to {share_takedown} share a takedown, and {share_pin} a pin. The best rolls, and adds
      1/{helper} of each helper’s score, rounded down.
    more: A friend who pulls at the holder adds 1/{helper} of its ST to breaking free.*
    one_source: the whole rule

With no hold:
  slam:
    lead: Slam
    page: B371
    text: Hit on DX, Brawling or Sumo, plus size. Each side does its own HP × the yards you ran ÷
      {per_die} dice, to the nearest die; up to {small_part} is {small_dice}, up to {larger_part} is
      {larger_dice}, and under 1 is {part_dice}. Whoever rolls at least twice the other’s damage
      fells it. Short of that, if you roll at least as much, the foe rolls DX or falls.
    more: A slam is a charge or a bull rush. Head-on, the two runs add up.
  tackle:
    lead: Tackle
    page: B372
    text: A flying tackle or a pounce is a slam at {tackle} to hit, with a yard more of reach. You
      end up lying down; on four legs, roll DX to stay up.
  lance:
    lead: Lance
    page: B397
    text: Couched, it does the mount’s ST × yards run ÷ {per_die} dice, rounded down, {lance}.
  meeting_a_charge:
    lead: Meeting a charge
    page: B366, B371
    text: Dodge or block a slam, or parry one that is light enough. A waiting spear does +1 for each
      two full yards that the foe came, and the longer reach strikes first.
    one_source: the waiting spear
  knockback:
    lead: Knockback
    page: B378
    text: A crushing blow moves the foe a yard for each full (its ST{knockback}) of damage, before
      DR. It rolls DX, at −1 a yard past the first, or falls.
    more: At ST {weakest} or less, each point of damage is a yard. The foe may roll Acrobatics or
      Judo in place of DX.
  shove:
    lead: Shove
    page: B372
    text: It takes hands. Roll thrust (B16) and double it, for knockback and no injury.
  cripple:
    lead: Cripple
    page: B420–421
    text: One injury of over half its HP cripples an arm or leg, and over a third a hand or foot. A
      biped then falls if it was a leg or foot.
  trample:
    lead: Trample
    page: B404
    text: It takes {trample} SM more than the foe, or {trample_lying} if only the foe is lying. Hit
      on DX or Brawling, for thrust damage. Only a dodge defends.
    more: Hooves add 1 for each die. From {whole_body} SM larger, it strikes the whole body. Running
      on over a foe just knocked down tramples it with no roll, for the thrust of half your ST.
  evade:
    lead: Evade
    page: B368
    contest: Quick
    you: DX; {standing} if the foe stands, {kneeling} if it kneels, {lying} if it lies
    foe: DX
    size: Nothing
    then: Win, and you slip past
    more: Add {side} from its side, or {behind} from behind. This is also how to run between a
      giant’s legs. A held fighter cannot evade. Crouching counts as standing, sitting as kneeling,
      and crawling as lying.*
  parry:
    lead: Parry
    page: B376
    text: You can parry up to your Basic Lift, or twice that with two hands. A punch, kick or bite
      weighs the attacker’s ST ÷ {st_per_pound} in pounds, and a slam its whole ST.
    more: Your weapon breaks 2 times in 6 against {breaking} times its own weight, and 1 more for
      each further multiple.
  bring_down:
    lead: Bring down
    page: B370–372, B378, B420–421
    text: A takedown, a slam, a shove, knockback or a crippled leg can each fell a foe. Which is
      best depends on who is trying.

Weight and room:
  lift:
    lead: Lift
    page: B353
    text: Basic Lift is ST × ST ÷ 5, in pounds. You lift {one_hand_lb} times that with one hand and
      {two_hands_lb} times with two, and carry or drag {most_lb} times.
    more: A foe must be held first.
  carry:
    lead: Carry
    page: B17, B353
    text: A load over Basic Lift takes from Move and Dodge, in the usual steps of encumbrance.
    more: Past {tiring} times Basic Lift, it also costs 1 FP a second. Dragging and a mount’s load
      go the same way, and so does flying off with someone.*
  throw:
    lead: Throw
    page: B355
    text: It takes hands, and at most {two_hands_lb} times Basic Lift. Hit on DX{throw}, as with a
      shot. B355 gives the distance and the damage, by ST and weight.
    more: A thrown fighter takes that damage too.
  fall:
    lead: Fall
    page: B431
    text: It is a slam with your own HP, doubled on hard ground. For the yards run, take the square
      root of {gravity} × yards fallen, at most {top_speed}.
    more: A roll against Acrobatics takes {acrobatics} yards off the height.
  drop:
    lead: Drop
    page: B431
    text: What falls on someone does the damage that it would take on soft ground.
    more: A stone’s HP is {stone} times the cube root of its pounds. Under a body of your SM or
      more, you move 1 yard on your next turn and defend at −3.
  room:
    lead: Room
    page: B387, B551
    text: Under a ceiling, take the tallest posture that fits.* Crouching leaves 2/3 of Move,
      kneeling or crawling 1/3, and lying 1 yard.
    more: Water up to 1/{wading} of your height costs 1 more movement point a hex. Deeper water
      allows one hex a turn.
