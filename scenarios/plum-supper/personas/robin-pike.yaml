name: Robin Pike
age: 19
traits: [cheerful, always hungry, shy with strangers]
tags: [villagers]
background: Robin is the apprentice at the Garage, and lives with his grandfather.
currently: Robin is saving up for a motorbike.
home: Pike cottage
wakes: "07:30"
sleeps: "23:00"
routine:
  - {time: 08:30-12:00, activity: helping in the garage, place: Garage}
  - {time: 12:00-12:45, activity: having lunch, place: Bakery/Shop}
  - {time: 13:00-17:00, activity: helping in the garage, place: Garage}
relationships:
  villagers: A neighbour of many years.
  Walter Pike: Walter is my grandfather, and I wish that he went out more.
  Tunde Okafor: Tunde is a fair boss.
