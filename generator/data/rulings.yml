# What we decided where the sources are silent, by subject, for the page and the booklet.
# Each subject starts with the steps marked * in its `steps`, which are topics of steps.yml.
# views/words/rulings.py fills the {blanks}.

On one floor:
  steps: [reach, belly]
  How low a body stands: The blog post settles the quadruped, vermiform and centaur. We chose for
    the other body types.
  A low head: A head that is carried low is a target at its own height, and so is the neck. Defense
    goes by the body’s height.
  "{smoothed}": At a gap of {neck_gap} SM, the neck shares the head’s {neck}.
  Kicks: The shorter fighter’s kicks follow the table. A body with no legs has no kick.
  Random hits: Reroll a location that is out of reach.

Levels:
  steps: [levels]
  Side by side: Where two bodies share some height and the steps leave nothing in reach, the
    target’s body, or the nearest part it has, is in reach at 0 for height.
  No legs, longer reach: Where a legless body can be hit only because it rests on the ground, that
    part keeps its {FLOOR_MODIFIER} for height at any reach.
  Places: The rulebook gives most heights. We added {our_levels}.

Postures and mounts:
  steps: [posture, mount]
  How low: "A posture stands this many SM lower: {postures}."
  Saddles: A horse lifts its rider by {saddle}. That figure is often given for B397–398, which we
    could not confirm.

Flying and swimming:
  steps: [flight]

Grapples and bites:
  steps: [grapple]
  What can be held: Nobody grapples an eye, the vitals or a brain.
  Holds: Only a body with no arms holds with its jaws.
  A grapple’s reach: It is C plus what size adds (B402), whatever the weapon, even for a fighter
    given only by SM.

Animals:
  Their own heights: "Where the usual height for its shape would be absurd, a creature of the
    bestiary has its own: how high it gets its jaws or claws in a fight. Its entry gives the basis."
  Their own element: Flyers fly and swimmers swim, unless you say otherwise.

What the answer shows:
  Advice on reach: "We suggest a longer reach only where that body could have it: a weapon up to
    {LONGEST_WEAPON} times its size if it has arms, or else a limb of reach {LONGEST_LIMB} plus what
    size adds."
  Other modifiers: They change the roll, and are no part of the figures to hit.

After the blow:
  Typical scores: A fighter known only by its size has ST 5 for each yard of that size, as many HP,
    the weight that goes with them, DX and HT 10, Move 5 and no skill.
  Takedowns: Only a standing foe that has legs can be taken down.
  Worth trying: We suggest a takedown, slam or shove only at a chance of {worth_trying:.0%} or more.
  Pulling a friend free: Each helper adds a fifth of its ST, as in ganging up. That ST is
    {helper_st} unless you give another.
  Riders: A rider slams and tramples with its mount’s scores.
  Slams: "A roll is never below 0, and a 0 fells nobody. Each side rolls its full dice: B432 may cap
    those of the body that is struck, which we could not confirm."
  Getting past: A crouching foe counts as standing, a sitting one as kneeling, and a crawling one as
    lying.
  Flying off with someone: It is a load like any other.
  Thrown weights: The change to the damage for a heavy weight rounds down.
  Ceilings: A fighter takes the tallest posture that fits.
  Hexes: "A long body fills a hex for each yard. The rulebook gives some animals their own figure:
    an elephant has 10 there, and 7 here."
