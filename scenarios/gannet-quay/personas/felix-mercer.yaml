name: Felix Mercer
age: 52
traits: [excitable, vain, generous]
tags: [voters]
background: Felix cooks at the Anchor Inn. He once worked for a month in Paris, and mentions it daily.
currently: Felix is inventing a lobster pie that he hopes will get the inn into a guidebook.
home: Mercer cottage/Bedroom
wakes: "08:00"
sleeps: "00:00"
routine:
  - {time: 11:00-14:30, activity: cooking for the inn, place: The Anchor Inn/Kitchen}
  - {time: 17:00-21:30, activity: cooking for the inn, place: The Anchor Inn/Kitchen}
relationships:
  Dot Mercer: Dot is my wife, and keeps us solvent.
  Morag Reid: Morag sells me the best lobsters on the coast, with insults thrown in.
  Gerald Pell: Gerald eats whatever I put before him and calls it splendid.
  Noor Haddad: I do not like Noor. She called my soup adequate, in print.
