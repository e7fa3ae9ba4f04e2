name: Gannet Quay
landscape: coast
places:
  # Where people work and meet
  - name: Quay School
    open: 08:00-16:30
    places:
      - {name: Classroom, objects: [blackboard, lectern, front desk, back desk, bookshelf]}
      - {name: Staff room, only: [Hannah Okafor], objects: [kettle, marking table]}
  - name: Town Hall
    open: 08:30-18:00
    places:
      - {name: Front office, objects: [enquiry desk, filing cabinet, notice board, bench]}
      - {name: Mayor's parlour, only: [Margaret Pell, Owen Tran], objects: [oak desk, armchair, portrait]}
  - name: Clinic
    places:
      - {name: Waiting room, objects: [reception desk, bench, fish tank]}
      - {name: Surgery, only: [Anil Nair, Bridget Shaw], objects: [desk, couch, medicine cabinet]}
  - name: Delgado Bakery
    open: 04:30-17:00
    places:
      - {name: Tearoom, objects: [counter, coffee machine, window table, corner table, long table, bread shelf]}
      - name: Bakehouse
        only: [Rosa Delgado, Mateo Delgado, Lucia Delgado]
        objects: [bread oven, kneading table, sink, {name: flour bin, state: half empty}]
  - name: Market Green
    outdoors: true
    objects: [bench, old oak tree, flower bed, pond, bandstand]
  - name: The Anchor Inn
    open: 11:00-23:30
    places:
      - {name: Taproom, objects: [bar, fireside table, round table, long table, dartboard, piano, shelf]}
      - {name: Kitchen, only: [Dot Mercer, Felix Mercer], objects: [stove, sink, fridge, chopping table]}
  - name: Lindqvist Stores
    open: 08:00-18:00
    objects: [counter, grocery shelf, hardware shelf, newspaper rack]
  - name: Library
    open: 10:00-17:00
    objects: [front desk, reading desk, bookshelf, chart cabinet, armchair]
  - name: Net Loft
    open: 09:00-23:00
    objects: [long table, trestle table, stage, bench, piano, tea urn, easel]
  - name: Harbour Office
    ground: quay
    objects: [harbour desk, radio, tide table, kettle, bench]
  - name: The Quay
    ground: quay
    outdoors: true
    objects: [fishing boat, fish stall, lobster pots, bench, ferry steps]
  - name: Boatyard
    ground: quay
    open: 07:30-18:30
    objects: [workbench, half-built dinghy, timber rack, steam box]

  # Homes
  - name: Delgado house
    only: [Rosa Delgado, Mateo Delgado, Lucia Delgado, Pilar Delgado]
    places:
      - {name: Kitchen, objects: [stove, sink, kitchen table, sofa]}
      - {name: Bathroom, capacity: 1, objects: [shower, sink]}
      - {name: Front bedroom, only: [Rosa Delgado, Mateo Delgado], objects: [bed, wardrobe]}
      - {name: Lucia's room, only: [Lucia Delgado], objects: [bed, desk, guitar]}
      - {name: Pilar's room, only: [Pilar Delgado], objects: [bed, armchair]}
  - name: Okafor house
    only: [Idris Okafor, Hannah Okafor, Sol Okafor]
    places:
      - {name: Kitchen, objects: [stove, sink, kitchen table, sofa]}
      - {name: Bathroom, capacity: 1, objects: [shower, sink]}
      - {name: Front bedroom, only: [Idris Okafor, Hannah Okafor], objects: [bed, wardrobe]}
      - {name: Sol's room, only: [Sol Okafor], objects: [bed, desk]}
  - name: Pell House
    only: [Margaret Pell, Gerald Pell, Imogen Pell]
    places:
      - {name: Kitchen, objects: [stove, sink, dining table]}
      - {name: Drawing room, objects: [sofa, piano, bookshelf, desk]}
      - {name: Bathroom, capacity: 1, objects: [bath, sink]}
      - {name: Main bedroom, only: [Margaret Pell, Gerald Pell], objects: [bed, wardrobe]}
      - {name: Imogen's room, only: [Imogen Pell], objects: [bed, desk]}
  - name: Nair house
    only: [Anil Nair, Priya Nair]
    places:
      - {name: Kitchen, objects: [stove, sink, kitchen table, sofa]}
      - {name: Bathroom, capacity: 1, objects: [shower, sink]}
      - {name: Anil's room, only: [Anil Nair], objects: [bed, chessboard]}
      - {name: Priya's room, only: [Priya Nair], objects: [bed, desk]}
  - name: Reid cottage
    only: [Angus Reid, Callum Reid]
    places:
      - {name: Kitchen, objects: [stove, sink, kitchen table, armchair]}
      - {name: Bathroom, capacity: 1, objects: [shower, sink]}
      - {name: Angus's room, only: [Angus Reid], objects: [bed, sea chest]}
      - {name: Callum's room, only: [Callum Reid], objects: [bed, fiddle]}
  - name: Mercer cottage
    only: [Dot Mercer, Felix Mercer]
    places:
      - {name: Kitchen, objects: [stove, sink, kitchen table, sofa]}
      - {name: Bedroom, objects: [bed, wardrobe, basin]}
  - name: Lindqvist flat
    only: [Astrid Lindqvist, June Abara]
    places:
      - {name: Living room, objects: [stove, sink, kitchen table, sofa]}
      - {name: Bedroom, objects: [bed, wardrobe, basin]}
  - name: Gull Lodge
    only: [Owen Tran, Bridget Shaw, Theo Marchetti, Noor Haddad]
    places:
      - {name: Kitchen, objects: [stove, sink, kitchen table, sofa]}
      - {name: Bathroom, capacity: 1, objects: [shower, sink]}
      - {name: Owen's room, only: [Owen Tran], objects: [bed, desk]}
      - {name: Bridget's room, only: [Bridget Shaw], objects: [bed, armchair]}
      - {name: Theo's room, only: [Theo Marchetti], objects: [bed, desk]}
      - {name: Noor's room, only: [Noor Haddad], objects: [bed, desk]}
  - name: Edith's cottage
    only: [Edith Crane]
    objects: [bed, stove, kitchen table, armchair, basin]
  - name: The old lifeboat shed
    only: [Morag Reid]
    objects: [bunk, stove, table, basin]
  - name: Signal Cottage
    only: [Walter Finch]
    objects: [bed, stove, table, telescope, basin]
