name: Lucia Delgado
age: 19
traits: [restless, funny, musical]
tags: [voters]
background: Lucia helps in the family bakery in the mornings, and writes songs when she can get away.
currently: Lucia has won a place at a music college on the mainland.
home: Delgado house/Lucia's room
wakes: "07:00"
sleeps: "23:30"
routine:
  - {time: 08:00-13:00, activity: kneading and shaping dough, place: Delgado Bakery/Bakehouse}
  - {time: 15:00-17:00, activity: composing songs, place: Net Loft}
relationships:
  Rosa Delgado: Rosa is my mother. She thinks that I want the bakery, and I dread correcting her.
  Mateo Delgado: Mateo is my father. I think he has guessed that I want to go.
  Pilar Delgado: Pilar is my grandmother, and lent me the fare for the audition.
  Priya Nair: Priya is my closest friend.
  Callum Reid: Callum plays fiddle to my guitar.
