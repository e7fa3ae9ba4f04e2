name: Helen Price
age: 48
traits: [careful, overworked]
tags: [day staff, managers]
background: Helen manages Ward Seven and its budget.
home: Helen's house
wakes: "06:30"
sleeps: "22:30"
voice: Measured, and a little official.
goals:
  - Keep every nurse that the ward has.
routine:
  - {time: 09:00-10:00, activity: doing the ward round, place: Ward Seven, days: [weekdays]}
  - {time: 10:00-17:00, activity: writing reports, place: Office, days: [weekdays]}
relationships:
  nurses: The nurses are the ward, and I do not tell them so enough.
  Samir Haddad: Samir is a promising doctor.
