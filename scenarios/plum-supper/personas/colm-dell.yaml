name: Colm Dell
age: 44
traits: [blunt, anxious, hard-working]
tags: [villagers]
background: Colm farms the land round Thorn End.
currently: Colm cannot get his barley in until his tractor is mended, and rain is coming.
home: Dell farmhouse
wakes: "06:00"
sleeps: "22:00"
routine:
  - {time: 12:30-13:30, activity: having lunch, place: The Plough}
goals:
  - Get Tunde Okafor to finish the tractor today.
relationships:
  villagers: A neighbour of many years.
  Bridie Dell: Bridie is my sister, and shares the farmhouse.
  Tunde Okafor: Tunde is honest but slow.
