name: Walter Pike
age: 78
traits: [proud, stubborn, lonely]
tags: [villagers]
background: Walter is a retired gardener.
currently: Walter is waiting for a letter from his sister in Canada.
home: Pike cottage
wakes: "06:30"
sleeps: "21:30"
routine:
  - {time: 10:00-10:45, activity: asking after his post, place: Post Office}
  - {time: 14:00-16:00, activity: feeding the ducks, place: Village Green}
relationships:
  villagers: A neighbour of many years.
  Robin Pike: Robin is my grandson, and a good lad.
  Hester Vane: Hester had my hedge cut back without asking, and has never said sorry.
