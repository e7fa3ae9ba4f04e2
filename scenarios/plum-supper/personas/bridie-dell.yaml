name: Bridie Dell
age: 39
traits: [quick-witted, warm]
tags: [villagers]
background: Bridie is the landlady of The Plough, and has nobody to mind the bar for her.
currently: Bridie is trying to get a darts team together.
home: Dell farmhouse
wakes: "08:00"
sleeps: "23:45"
routine:
  - {time: 10:30-11:00, activity: fetching rolls for the pub, place: Bakery/Shop}
  - {time: 12:00-23:00, activity: minding the bar, place: The Plough}
relationships:
  villagers: A neighbour of many years.
  Colm Dell: Colm is my brother, and worries enough for both of us.
  Hester Vane: Hester bakes my rolls, and we have a laugh.
