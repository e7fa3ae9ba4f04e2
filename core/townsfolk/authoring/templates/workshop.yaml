name: Workshop
open: 07:00-18:00
objects: [workbench, lathe, tool rack, table]
jobs: [making repairs, building furniture]
