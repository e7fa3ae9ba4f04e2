name: Samir Haddad
age: 29
traits: [earnest, friendly]
tags: [day staff, doctors]
background: Samir is the junior doctor on Ward Seven.
home: Sam's flat
wakes: "06:30"
sleeps: "22:30"
routine:
  - {time: 08:30-17:00, activity: seeing patients, place: Ward Seven, days: [weekdays]}
relationships:
  Priya Nair: Priya has taught me more than medical school did.
  Helen Price: Helen is fair.
