name: School
open: 08:00-17:00
places:
  - {name: Classroom, objects: [blackboard, teacher's desk, desks, bookshelf]}
  - {name: Staff room, objects: [table, kettle]}
jobs: [teaching, teaching, looking after the school]
