# House rules. Try them: sizeup lookup human ogre --house-rules house-rules.yml
version: 1
name: Our table         # What the pages and PDFs call it. Its address is our-table.
base: generic           # The rule set to start from: generic, smoothed or feet.
sm_in_melee: relative   # Or uncapped, target or none.

# Give only the figures that change. These are the ones that make Generic into Smoothed.
rows:
  2:                    # The gap. The last row is called `more`.
    taller_defends: +2
  5:
    taller_hits_head: +1   # A whole number, or `out`.
    taller_hits_neck: +1
