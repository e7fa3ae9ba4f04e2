name: Tom Harker
age: 52
traits: [steady, friendly]
tags: [staff]
voice: Plain fenland speech, with few words wasted.
background: Tom keeps the Heron Inn with his wife Bess.
home: Harkers' room
wakes: "06:00"
sleeps: "23:30"
routine:
  - {time: 11:00-14:00, activity: tending bar, place: Taproom}
  - {time: 19:30-23:00, activity: tending bar, place: Taproom}
relationships:
  Bess Harker: Bess is my wife, and the inn would fall down without her.
  Lily Dunn: Lily is a good worker.
  guests: They are my guests, and I answer for them while the flood lasts.
