name: Flat
only: []
objects: [bed, shower, stove, kitchen table, sofa]
