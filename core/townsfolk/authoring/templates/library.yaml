name: Library
open: 09:00-18:00
objects: [front desk, reading desk, bookshelf, notice board]
jobs: [running the library]
