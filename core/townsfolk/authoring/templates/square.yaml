name: Square
outdoors: true
ground: paving
objects: [fountain, market stall, bench, notice board]
jobs: [minding a market stall]
