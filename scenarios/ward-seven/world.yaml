name: St Brannock's
landscape: woods
places:
  - name: Hospital
    places:
      - name: Ward Seven
        only: [day staff, night staff, weekend staff]
        places:
          - name: Nurses' station
            objects:
              - long table
              - desk
              - {name: notice board, detail: Flu jabs for staff are on Friday in Outpatients.}
          - name: Bay
            objects: [drug trolley, patient's chair, linen shelf, chart rack]
      - name: Office
        only: [Helen Price]
        open: {time: 08:00-18:00, days: [weekdays]}
        objects: [desk, filing cabinet]
  - name: Canteen
    open:
      - {time: 07:30-19:00, days: [Mon-Fri]}
      - {time: 10:00-14:00, days: [Saturday]}
    objects: [counter, long table, window table]
  - name: Hospital Gardens
    outdoors: true
    objects: [bench, pond]
  - name: Nurses' Home
    only: [nurses]
    places:
      - {name: Kitchen, objects: [stove, kitchen table, sofa]}
      - {name: Priya's room, only: [Priya Nair], objects: [bed, shower, wardrobe]}
      - {name: Marek's room, only: [Marek Nowak], objects: [bed, shower, wardrobe]}
      - {name: Grace's room, only: [Grace Okafor], objects: [bed, shower, wardrobe]}
      - {name: Tess's room, only: [Tess Lowry], objects: [bed, shower, wardrobe]}
      - {name: Owen's room, only: [Owen Bevan], objects: [bed, shower, wardrobe]}
  - {name: Helen's house, only: [Helen Price], objects: [bed, shower, stove, table, sofa]}
  - {name: Sam's flat, only: [Samir Haddad], objects: [bed, shower, stove, table, sofa]}
  - {name: Doyles' house, only: [Colm Doyle, Maeve Doyle], objects: [bed, shower, stove, table, sofa]}
