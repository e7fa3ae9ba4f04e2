name: Edith Crane
age: 84
traits: [mischievous, talkative, forgetful]
tags: [voters]
background: >-
  Edith was postmistress for forty years, and still considers everyone's business to be hers. She takes tea
  at the bakery every morning.
currently: Edith is dictating her memories of the great storm to anyone with a pencil.
home: Edith's cottage
wakes: "07:00"
sleeps: "21:30"
routine:
  - {time: 09:30-11:30, activity: having a drink of tea, place: Delgado Bakery/Tearoom}
relationships:
  Pilar Delgado: Pilar and I trade news every day, and mine is fresher.
  Imogen Pell: Imogen is a good listener.
  Anil Nair: Anil fusses about my heart.
  Astrid Lindqvist: Astrid undercharges me, and thinks that I have not noticed.
  Walter Finch: Walter has been promising a great storm since 1970.
