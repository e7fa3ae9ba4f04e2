name: Thorn End
landscape: farmland
places:
  - name: Bakery
    open: 07:00-17:00
    places:
      - {name: Shop, objects: [counter, bread shelf, table]}
      - {name: Bakehouse, only: [Hester Vane], objects: [oven, worktop, sink]}
  - name: Bakehouse Yard
    ground: paving
    outdoors: true
    objects: [long table, bench, plum tree]
  - name: Post Office
    open: 08:30-17:00
    objects: [counter, sorting desk, notice board]
  - name: Garage
    open: 08:00-17:30
    objects: [workbench, tractor, petrol pump]
  - name: School
    open: 08:30-16:30
    objects: [blackboard, desk, piano]
  - name: The Plough
    open: 12:00-23:00
    objects: [bar, corner table, dartboard]
  - name: Village Green
    outdoors: true
    objects: [bench, pond]
  - name: Hester's cottage
    only: [Hester Vane]
    objects: [bed, stove, table, sink]
  - name: Okafor house
    only: [Grace Okafor, Tunde Okafor]
    objects: [bed, stove, table, sink, sofa]
  - name: Pike cottage
    only: [Walter Pike, Robin Pike]
    objects: [Walter's bed, Robin's bed, stove, table, sink, armchair]
  - name: Schoolhouse
    only: [Mina Sato]
    objects: [bed, stove, table, sink, desk]
  - name: Dell farmhouse
    only: [Colm Dell, Bridie Dell]
    objects: [Colm's bed, Bridie's bed, stove, table, sink, sofa]
