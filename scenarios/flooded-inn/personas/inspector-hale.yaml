name: Inspector Hale
age: 47
traits: [patient, discreet, nosy]
tags: [police]
voice: Mild and unhurried. He asks one plain question at a time.
background: Inspector Hale of the county police has come over the flood by rowing boat.
goals:
  - Search Crane's room for whatever he was hiding.
  - Find out, by talking to everyone in the Parlour, who wanted him dead.
home: Box room
wakes: "07:00"
sleeps: "23:00"
routine:
  - {time: 11:00-12:30, activity: searching the room, place: Crane's room, days: [1923-11-10]}
  - {time: 19:00-20:00, activity: having dinner, place: Parlour}
memories:
  - {text: I once let a poisoner go for want of asking one more question., date: 1911, importance: 6}
knows: [Parlour, Taproom, Bathroom, Landing]
