name: Hall
open: 09:00-23:00
objects: [stage, long table, bench, piano, notice board]
jobs: [looking after the hall]
