name: Shop
open: 08:00-18:00
places:
  - {name: Shop floor, objects: [counter, till, shelves, notice board]}
  - {name: Storeroom, objects: [crates, desk]}
jobs: [running the shop, serving customers]
