name: Farm
outdoors: true
ground: field
objects: [cart, haystack, water trough, scarecrow]
jobs: [working the fields, tending the animals]
