name: House
only: []
places:
  - {name: Kitchen, objects: [stove, sink, fridge, table]}
  - {name: Sitting room, objects: [sofa, armchair, bookshelf]}
  - {name: Bedroom, objects: [bed, wardrobe]}
  - {name: Back bedroom, objects: [bed, desk]}
  - {name: Bathroom, capacity: 1, objects: [shower, basin]}
