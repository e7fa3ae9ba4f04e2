name: Maeve Doyle
age: 53
traits: [warm, gossip]
tags: [support]
background: Maeve serves in the hospital canteen.
home: Doyles' house
wakes: "06:00"
sleeps: "22:30"
routine:
  - {time: 07:30-15:00, activity: serving meals, place: Canteen, days: [weekdays]}
  - {time: 10:00-14:00, activity: serving meals, place: Canteen, days: [Saturday]}
relationships:
  Colm Doyle: Colm is my husband, and always expects the worst.
  nurses: I know what every one of the nurses takes in their tea.
