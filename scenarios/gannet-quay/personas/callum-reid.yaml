name: Callum Reid
age: 24
traits: [shy, dependable, dreamy]
tags: [voters]
background: Callum works with his father at the Boatyard, and plays the fiddle.
currently: Callum is learning a new reel on the fiddle.
home: Reid cottage/Callum's room
wakes: "07:00"
sleeps: "23:30"
routine:
  - {time: 08:30-17:00, activity: planing and fitting planks, place: Boatyard}
relationships:
  Angus Reid: Angus is my father. The yard is all that keeps him going.
  Morag Reid: Morag is my aunt, and I visit her without telling my father.
  Priya Nair: I have been in love with Priya for two years, and have said nothing.
  Lucia Delgado: Lucia and I play music together.
  Owen Tran: Owen is my darts partner, and has been odd with me this week.
