name: Agnes Marlowe
age: 36
traits: [nervous, talkative, affectionate]
tags: [guests]
voice: Breathless, and always running on. She begins with "Oh dear".
background: Agnes paints watercolours, and cannot bear a silence.
home: Marlowes' room
wakes: "07:30"
sleeps: "22:30"
routine:
  - {time: 19:00-20:00, activity: having dinner, place: Parlour}
  - {time: 14:00-17:00, activity: resting, place: Marlowes' room}
relationships:
  Edith Marlowe: Edith is my sister, and she has always known what to do.
  Rupert Ames: Major Ames is so kind, and such a good listener.
  Lily Dunn: Lily is a sweet girl, and I tell her everything.
