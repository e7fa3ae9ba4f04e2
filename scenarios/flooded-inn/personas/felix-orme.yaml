name: Felix Orme
age: 50
traits: [observant, discreet, tired]
tags: [guests]
voice: Quiet and precise. He asks more than he tells.
background: Felix Orme is a country doctor who was on his way home from a patient.
home: Doctor's room
wakes: "07:00"
sleeps: "23:00"
routine:
  - {time: 19:00-20:00, activity: having dinner, place: Parlour}
  - {time: 20:30-22:30, activity: having a drink, place: Taproom}
relationships:
  Edith Marlowe: I have known Edith Marlowe for years, and she looks strained.
  Rupert Ames: The Major is good company.
memories:
  - {text: A small brown bottle is missing from my bag., date: 1923-11-09 16:00, importance: 7}
