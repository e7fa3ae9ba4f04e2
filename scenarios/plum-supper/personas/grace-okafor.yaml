name: Grace Okafor
age: 55
traits: [sociable, inquisitive]
tags: [villagers]
background: Grace keeps the Post Office, and passes on whatever she hears.
currently: Grace is cross that the afternoon collection is to be stopped.
home: Okafor house
wakes: "07:00"
sleeps: "22:30"
routine:
  - {time: 08:00-08:30, activity: buying bread, place: Bakery/Shop}
  - {time: 09:00-17:00, activity: keeping the post office, place: Post Office}
relationships:
  villagers: A neighbour of many years.
  Hester Vane: Hester is my oldest friend.
  Tunde Okafor: Tunde is my husband, who would live in his garage if I let him.
