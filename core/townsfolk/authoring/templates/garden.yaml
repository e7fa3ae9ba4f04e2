name: Garden
outdoors: true
ground: garden
objects: [vegetable plot, flower bed, bench, apple tree]
jobs: [gardening]
