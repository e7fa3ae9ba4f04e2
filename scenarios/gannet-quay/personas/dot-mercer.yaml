name: Dot Mercer
age: 49
traits: [warm, loud, nosy]
tags: [voters]
background: Dot is landlady of the Anchor Inn, and hears everything that is said in it.
currently: Dot is looking for someone to set the questions for the inn's quiz.
home: Mercer cottage/Bedroom
wakes: "08:30"
sleeps: "00:30"
routine:
  - {time: 11:00-14:30, activity: serving at the bar, place: The Anchor Inn/Taproom}
  - {time: 17:00-23:30, activity: serving at the bar, place: The Anchor Inn/Taproom}
relationships:
  Felix Mercer: Felix is my husband, and a genius who cannot add up.
  Rosa Delgado: Rosa has been my best friend since school. She always holds her parties when I am working.
  Angus Reid: Angus owes me for half the winter, and I shall never ask.
  Astrid Lindqvist: Astrid overcharges me for lemons.
  Theo Marchetti: Theo tips too well to be a birdwatcher.
