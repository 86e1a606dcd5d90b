# What a drawing shows around its fighters. Their own outlines are in silhouettes.yml.

# The room that each action takes on the paper, which is 420 wide. `gap` is between the fighters,
# and `behind` is for lines of speed behind the attacker. `closes` is how far the attacker gets
# past whatever the defender holds out in front of its head, as a share of that length.
actions:
  strike: {gap: 10}
  kick: {gap: 4, closes: 0.5}
  grapple: {gap: -4, closes: 0.8}
  slam: {gap: 2, closes: 0.6, behind: 30}
  shot: {gap: 64}

# What puts one fighter above the other. Stairs and a pit are drawn to fit, and a height of no
# named kind is a ledge. Furniture is made of strokes, as a silhouette is. A point is how far back
# it is, as a share of the width, and then its height and half its thickness, as shares of the height.
levels:
  stairs: {says: on stairs}
  pit: {says: one of them in a pit}
  table:
    says: on a table
    strokes:
      - [[0, 1, 0], [1, 1, 0], [1, 0.88, 0], [0, 0.88, 0]]
      - [[0.1, 0.9, 0], [0.9, 0.9, 0], [0.9, 0.76, 0], [0.1, 0.76, 0]]
      - [[0.13, 0.85, 0.07], [0.13, 0.04, 0.04]]
      - [[0.87, 0.85, 0.07], [0.87, 0.04, 0.04]]
  chair:
    says: on a chair
    strokes:
      - [[0.1, 1, 0], [0.95, 1, 0], [0.95, 0.84, 0], [0.1, 0.84, 0]]
      - [[0.18, 0.9, 0.07], [0.16, 0.05, 0.05]]
      - [[0.94, 0.05, 0.05], [0.92, 0.9, 0.07], [1, 1.9, 0.06]]
      - [[0.18, 0.4, 0.03], [0.92, 0.4, 0.03]]
  wagon:
    says: on a wagon
    strokes:
      - [[0, 1, 0], [1, 1, 0], [0.96, 0.66, 0], [0.04, 0.66, 0]]
      - [[0.22, 0.29, 0.29]]
      - [[0.78, 0.29, 0.29]]
      - [[0.22, 0.7, 0.05], [0.22, 0.3, 0.05]]
      - [[0.78, 0.7, 0.05], [0.78, 0.3, 0.05]]
  counter:
    says: on a counter
    strokes:
      - [[0, 1, 0], [1, 1, 0], [1, 0.91, 0], [0, 0.91, 0]]
      - [[0.08, 0.89, 0], [0.92, 0.89, 0], [0.92, 0, 0], [0.08, 0, 0]]
  wall:
    says: on a wall
    strokes:
      - [[0, 1, 0], [1, 1, 0], [1, 0.77, 0], [0, 0.77, 0]]
      - [[0.04, 0.75, 0], [0.49, 0.75, 0], [0.49, 0.52, 0], [0.04, 0.52, 0]]
      - [[0.51, 0.75, 0], [0.96, 0.75, 0], [0.96, 0.52, 0], [0.51, 0.52, 0]]
      - [[0.04, 0.5, 0], [0.29, 0.5, 0], [0.29, 0.27, 0], [0.04, 0.27, 0]]
      - [[0.31, 0.5, 0], [0.96, 0.5, 0], [0.96, 0.27, 0], [0.31, 0.27, 0]]
      - [[0.04, 0.25, 0], [0.64, 0.25, 0], [0.64, 0, 0], [0.04, 0, 0]]
      - [[0.66, 0.25, 0], [0.96, 0.25, 0], [0.96, 0, 0], [0.66, 0, 0]]

words:
  held: "held: {dodge} to Dodge"
  held evenly: "held: Dodge as usual"
  shot: shoots {yards} yd
