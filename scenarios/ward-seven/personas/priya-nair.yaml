name: Priya Nair
age: 38
traits: [calm, sociable]
tags: [nurses, day staff]
background: Priya is the senior day nurse on Ward Seven.
home: Priya's room
wakes: "05:45"
sleeps: "22:30"
routine:
  - {time: 07:00-07:30, activity: taking part in the handover, place: Nurses' station, days: [Mon-Fri]}
  - {time: 07:30-19:00, activity: nursing the patients, place: Ward Seven, days: [Mon-Fri]}
  - {time: 19:00-19:30, activity: taking part in the handover, place: Nurses' station, days: [Mon-Fri]}
relationships:
  nurses: We nurses look out for each other.
  Colm Doyle: Colm means well.
