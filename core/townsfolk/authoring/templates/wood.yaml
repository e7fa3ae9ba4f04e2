name: Wood
outdoors: true
ground: woods
objects: [log pile, old oak tree, bench]
jobs: [cutting wood]
