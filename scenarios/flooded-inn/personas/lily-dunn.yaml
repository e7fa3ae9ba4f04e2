name: Lily Dunn
age: 19
traits: [curious, friendly, easily frightened]
tags: [staff]
voice: Shy and polite, with "if you please".
background: Lily is the maid at the Heron Inn.
home: Attic
wakes: "06:00"
sleeps: "22:00"
routine:
  - {time: 08:30-11:30, activity: cleaning, place: Parlour}
  - {time: 16:30-18:45, activity: cooking for the guests, place: Kitchen}
relationships:
  Bess Harker: Mrs Harker has been good to me.
  Agnes Marlowe: Miss Agnes talks to me as if I were a lady.
