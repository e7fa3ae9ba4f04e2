name: Cafe
open: 07:00-20:00
places:
  - {name: Front room, objects: [coffee machine, counter, window table, long table]}
  - {name: Kitchen, objects: [stove, sink, fridge]}
jobs: [running the cafe, cooking for the cafe]
