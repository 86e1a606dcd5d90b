# Everything that SM changes, by heading. Each row is what changes, then the source, the address of
# our page on it under rules/, and how it changes. views/tables/size_effects.py fills the {blanks}.

In a fight:
  Hitting it: ["B19, FAQ 3.4.2.23", size/,
    "Add its SM. The FAQ offers the difference in SM for melee, with a bonus of {SIZE_BONUS_CAP:+} at most."]
  Shooting it: [B550, position/#shots, "Add its SM, whatever the shooter’s."]
  Seeing it: [B358, position/#spotting, "Add its SM to Vision."]
  Height: ["B402, Pyramid #3/77", position/,
    "The taller fighter hits the head more easily and defends better. The shorter one may reach only the legs."]
  Reach: [B402, reach/#long-arms,
    "{least_yards:+} yard at SM {least_sm:+}, rising to {most_yards:+} at SM {most_sm:+}."]
  Grappling: [B402, grappling/, "{GRAPPLE_PER_SM:+} to hit for each SM larger."]
  Pinning: [B370, contests/#pin, "{PIN_PER_SM:+} for each SM larger."]
  Squeezing: ["B371, B43", contests/#squeeze,
    "A bear hug needs a larger SM, and Constriction Attack at least the same."]
  Biting: [MA115, contests/#break-free,
    "Jaws 1 SM larger hold like two hands, and {SWALLOW_GAP} SM larger take the whole torso. {one_source}"]
  Trampling: [B404, contests/#trample,
    "From {TRAMPLE_GAP} SM larger, or {TRAMPLE_GAP_LYING} if the foe is lying down."]
  A blow to the whole body: [B400, null, "From {WHOLE_BODY_GAP} SM larger."]
  Blocking a shot: [B389, position/#shots,
    "A figure in the way blocks it from {BLOCKING_GAP} SM larger than the shooter."]
  Falling on someone: [B431, contests/#drop,
    "From the victim’s SM up, it leaves the victim a Move of 1 and −3 to defend for a turn. {one_source}"]

Making a character:
  Cost of ST and HP: [B15–16, null,
    "−10% for each SM above 0, and −80% at most. One transcription says the same of Arm, Lifting and Striking ST."]
  Gigantism: [B20, null, "SM +1 and Move +1, with −2 to Disguise and Shadowing."]
  Dwarfism: [B19, null, "SM −1, Move −1 and reach −1, with −2 to Disguise and Shadowing."]

Elsewhere:
  A Regular spell on it: [B239, null,
    "Multiply the cost by 1 + SM. A small subject gets no discount. {one_source}"]
  Poison: [B437–438, null,
    "The delay doubles for each SM above 0, and halves for each below. {one_source}"]
  Intimidation: [B202, null, "Add your SM, less the subject’s. {one_source}"]
  Camouflage: [B183, null, "A large thing’s SM is a penalty. {one_source}"]
  Vibration Sense: [B96, null, "We know only the page."]
  Crushing pressure: [B435, null, "We know only the page."]
  Food: [Bio-Tech 62–63, null, "We know only the page."]
  Cost and weight of gear: [High-Tech 10, null, "We know only the page."]
