name: Millbrook
layout: grid # Scenes are timed by its distances.
places:
  - name: Kettle Cafe
    open: 07:30-21:00
    places:
      - {name: Front room, objects: [coffee machine, counter, window table, long table]}
      - {name: Kitchen, only: [Nora Quill], objects: [stove, sink, fridge]}
  - name: Library
    open: 09:00-19:00
    objects: [front desk, reading desk, map cabinet, bookshelf]
  - name: Store
    open: 08:00-18:00
    objects: [till, shelves, flour sacks, scales]
  - name: Village Hall
    objects: [stage, chairs, noticeboard]
  - name: Riverside Park
    outdoors: true
    objects: [bench, footbridge, flower bed]
  - name: Mill House
    only: [Ben Ash, Ida Marsh]
    places:
      - {name: Kitchen, objects: [stove, kitchen table, larder]}
      - {name: Parlour, objects: [piano, armchair, fireplace]}
      - {name: Bathroom, objects: [bath, sink]}
      - {name: Ben's room, only: [Ben Ash], objects: [bed, desk]}
      - {name: Ida's room, only: [Ida Marsh], objects: [bed, wardrobe]}
  - {name: Nora's flat, only: [Nora Quill], objects: [bed, shower, cooker, table, sofa]}
  - {name: Tom's cottage, only: [Tom Reed], objects: [bed, washstand, range, table, workbench]}
  - {name: Guest house, only: [Priya Shah], objects: [bed, shower, writing table, kettle]}
