name: Tunde Okafor
age: 58
traits: [quiet, thorough, dry]
tags: [villagers]
background: Tunde owns the Garage.
currently: Tunde is behind with the repair of Colm Dell's tractor.
home: Okafor house
wakes: "07:00"
sleeps: "22:30"
routine:
  - {time: 08:00-12:30, activity: mending engines, place: Garage}
  - {time: 12:30-13:30, activity: having lunch, place: The Plough}
  - {time: 13:30-17:00, activity: mending engines, place: Garage}
relationships:
  villagers: A neighbour of many years.
  Grace Okafor: Grace is my wife.
  Robin Pike: Robin is my apprentice, and has good hands.
  Colm Dell: Colm is a good customer with no patience.
