site_name: SizeUp
site_description: >-
  Who can hit what when fighters differ in size, for every Size Modifier and body type.
  A free reference for game masters.

theme:
  name: material
  custom_dir: templates/theme
  font: false  # Material would fetch its fonts from a third party.
  logo: logo.svg
  favicon: logo.svg
  features: [navigation.tabs, navigation.indexes, navigation.prune]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}

plugins:
  - search
  - sizeup  # Reads campaign/, unless given `creatures` (a list), `house_rules` or `notice`.

validation:
  absolute_links: warn
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

# The site explains itself, so the footer alone leads to the manual. The fight finder and the
# bestiary lead to the other two. As sections, they would hide the other tabs in a phone's menu.
not_in_nav: |
  /manual/
  /matchups/index.md
  /body-plans/index.md

# Generated pages stay out of the navigation, which every page would have to carry.
nav:
  - Find a fight: index.md
  - Browse creatures: creatures/index.md
  - Run an encounter: encounter.md
  - Set up my table: my-table.md
  - Print: print.md
  - Look up a rule:
      - rules/index.md
      - Questions: questions.md
      - Size and height: rules/size.md
      - Reach and kicks: rules/reach.md
      - Levels, postures, mounts: rules/position.md
      - Grappling: rules/grappling.md
      - Holds, slams and falls: rules/contests.md
      - What SM changes: rules/size-effects.md
      - The rule sets: rule-sets/index.md
      - Our rulings: rules/rulings.md
      - Errata: errata.md
      - Sources: sources.md
      - "Not GURPS: d20 takedowns":
          - takedowns/index.md
          - The odds: takedowns/odds.md
          - Who can down whom: takedowns/foes.md
          - Is it worth it?: takedowns/worth-it.md
          - Rulings on takedowns: takedowns/rulings.md
