# The steps of each rule, by topic. Every page and PDF takes them from here, and
# tests/print/test_steps.py follows them to the letter. "You" is the attacker; * marks our ruling.
# views/words/steps.py fills the {blanks} from the core. In place of `text`, a step may have
# wordings for `book`, a gauge or a size rule. It is left out of a rule set that none of them fits.

blow:
  location:
    lead: Location.
    text: Start with its penalty, and note its zone (B552–553).
  height:
    lead: Standing height.
    text: A fighter stands as tall as its SM, but {horizontal} SM lower if horizontal (wolf), and
      {legless} if legless too (snake). Some beasts have a height of their own.*
    book: Count every fighter as {table_height} tall. On a larger foe, the game master says what
      is in reach.
  gap:
    lead: Gap.
    sm: Subtract the two heights, in SM. That row gives the zone’s height modifier, and the
      target’s defense.
    feet: Subtract the two heights, in feet. That row gives the zone’s height modifier, and the
      target’s defense.
    book: Only a difference in level makes one. Its row gives the zone’s height modifier, and the
      target’s defense (B402–403).
  size:
    lead: Add size.
    text: "{size_rule} Use true SM, not height."

levels:
  heads:
    lead: Find both heads.
    text: Add any stair or saddle to the standing height in feet, counting from the lower
      fighter’s feet.
    book: Count each fighter as {table_height} tall. Add any stair or saddle, counting from the
      lower fighter’s feet.
  posture:
    lead: Posture.
    text: A fighter’s present height is its standing height less the posture’s “SM lower”. Only
      the higher head comes down to that, and never below the other.*
  round:
    lead: Read the gap.
    sm: Take each head to the nearest SM (a tie goes up), and subtract.*
    feet: It is the feet between the two heads (B402–403).
  equals:
    lead: Same standing height?
    sm: "Use the rows in feet instead (B402–403). Scale the gap as if both were {table_height}
      tall: {scaling}.*"
  level:
    lead: At your feet.
    text: A target’s legs end at {legs} its present height, and its body and neck at {body}. If
      your feet are above its legs, its body and neck are in reach with no height penalty; if above
      those, its head is.*
  down:
    lead: Too low.
    text: If you are up by over {stoop} your standing height, each zone that ends below your feet
      is out regardless. Count your feet {yard} lower for each yard of reach past the first.*
  up:
    lead: Too high.
    text: All is out if the target’s feet are above your present height, plus {yard} for each yard
      of reach past the first.*

reach:
  reach:
    lead: Reach.
    sm: Each yard past the first closes {yard} (B402). Add that to the height of the lower head’s
      SM, round down to an SM, and stop at the higher. Between equals, take it off the gap before
      scaling. Use the new row where it eases a penalty or an “out”, to 0 at best. Bonuses and
      defense stay.*
    feet: Each yard past the first closes {yard} (B402). Take that off the gap. Use the new row
      where it eases a penalty or an “out”, to 0 at best. Bonuses and defense stay.*
  kicks:
    lead: Kicks.
    text: If your head counts as higher, height is 0 to hit. Add the kick’s own {KICK_PENALTY:+} to
      skill.
  floor:
    lead: No legs.
    text: Where the row says “out”, what it rests on (a snake’s torso) takes 0 for height.*
  exposed:
    lead: Bites and holds.
    text: A head that bites you, or an arm that holds you, is never out and has no height penalty.*

posture:
  penalty:
    lead: Postures.
    text: Add your own penalty to hit, and the target’s to its defense (B551).
  lying:
    lead: A lying target.
    text: Height is 0 to hit any zone that is not too low or too high. Its defense still goes by
      the gap.*

mount:
  saddle:
    lead: Mounts.
    text: A rider is up by {saddle} the mount’s standing height, and takes no posture.*

flight:
  flyer:
    lead: Flying.
    text: Height changes nothing if both fly (B398), or if the flyer’s head would be the lower.*
      At a set level, a flyer counts as standing there.
  swimmer:
    lead: Swimming.
    text: Height changes nothing if either swims, unless you set a level.*

grapple:
  location:
    lead: Grapple.
    text: Halve the location’s penalty, rounding to the worse (B370). Height and posture count in
      full.*
  size:
    lead: A larger grappler
    relative: has {GRAPPLE_PER_SM:+} per SM of difference (B402), at most {SIZE_BONUS_CAP:+}, in
      place of size.*
    uncapped: has {GRAPPLE_PER_SM:+} per SM of difference (B402), in place of size.*
    text: has {GRAPPLE_PER_SM:+} per SM of difference (B402), on top of size.
  reach:
    lead: A grapple’s reach
    text: is 1, or the extra yards for your size if that is more.

shot:
  sum:
    lead: Shots.
    text: Add the location’s penalty and the target’s own SM (B548). Height and your own SM and
      posture change nothing, and nothing is out. The target cannot parry an arrow.
  range:
    lead: Range.
    text: Past 2 yards, subtract the SM of that length, rounded up. Add a fast target’s speed to
      the range first (B550).
  low:
    lead: A low target.
    text: One that crouches or is lower is at {LOW_TARGET:+} on the torso, groin and legs (B551).
  between:
    lead: In the way.
    text: Each figure is {PER_FIGURE_BETWEEN:+}, and a miss may hit it on 9 or less at best. One
      {BLOCKING_GAP} or more SM larger than you blocks the shot, unless you are higher up (B389).

belly:
  belly:
    lead: A low belly.
    text: A horizontal creature’s belly is at {legs} its height. If your own height and reach get
      that far, the game master may rule it exposed. The body is then in reach.*

spotting:
  vision:
    lead: Spotting.
    text: Roll Vision, with the creature’s SM and a shot’s penalty for range. Add {IN_PLAIN_SIGHT:+}
      if it is in plain sight and not hiding (B358).

odds:
  lands:
    lead: A blow lands
    text: if the attack roll succeeds and the defense roll fails. Nobody defends against a critical
      hit, and a skill under {LOWEST_SKILL} cannot roll (B344, B347–348, B374).

# What only the rules pages and the booklet have room for.
notes:
  sm:
    lead: Size Modifier (SM)
    text: goes by a creature’s longest dimension. A length between two rows has the larger SM (B19).
  reach:
    lead: Your reach
    text: is in yards, with any bonus for size included. C counts as 1.
  stairs:
    lead: Stairs.
    text: "Add up the steps between the fighters: each is 8 in, or call it 1 ft (B402–403)."
  down:
    lead: Off your feet.
    text: A crawling fighter has only reach C attacks (B547). One that kneels, or has no legs, does
      not kick.
  mount:
    lead: The mount
    text: is a target of its own.
  ungraspable:
    lead: No hold.
    text: Nobody grapples an eye, the vitals or a brain.
