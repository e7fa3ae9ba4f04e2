name: Park
outdoors: true
objects: [bench, pond, flower garden, old tree]
jobs: [gardening]
