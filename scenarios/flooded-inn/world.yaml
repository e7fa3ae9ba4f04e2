name: The Heron Inn
landscape: river
places:
  - name: Heron Inn
    places:
      - name: Parlour
        objects:
          - dining table
          - sofa
          - armchair
          - piano
          - {name: notice board, detail: The ferry will not run until the water falls below the third step.}
      - name: Taproom
        open: 11:00-23:00
        objects: [bar, corner table, bench, chessboard]
      - name: Kitchen
        only: [staff, police]
        objects: [stove, kitchen sink, worktable, pantry shelf]
      - name: Bathroom
        capacity: 1
        objects: [bath, basin]
      - name: Crane's room
        only: [Silas Crane, Lily Dunn, police]
        objects:
          - bed
          - decanter
          - wardrobe
          - name: desk drawer
            detail: A letter says that Crane meant to call in the mortgage on the Marlowes' house on Monday.
      - name: Marlowes' room
        only: [Edith Marlowe, Agnes Marlowe]
        objects: [Edith's bed, Agnes's bed, wardrobe, chair]
      - name: Major's room
        only: [Rupert Ames]
        objects: [bed, wardrobe, desk]
      - name: Doctor's room
        only: [Felix Orme]
        objects: [bed, wardrobe, desk]
      - name: Box room
        only: [police]
        objects: [camp bed, desk]
      - name: Harkers' room
        only: [Tom Harker, Bess Harker]
        objects: [bed, wardrobe]
      - name: Attic
        only: [Lily Dunn]
        objects: [bed, dresser]
  - name: Landing
    ground: quay
    outdoors: true
    objects: [bench, {name: flood gauge, detail: The water stands at the seventh step.}]
