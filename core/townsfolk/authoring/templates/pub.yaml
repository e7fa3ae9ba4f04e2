name: Pub
open: 12:00-23:00
places:
  - {name: Bar, objects: [bar counter, corner table, long table, dartboard]}
  - {name: Cellar, objects: [barrels]}
jobs: [tending the bar]
