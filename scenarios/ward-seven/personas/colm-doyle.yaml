name: Colm Doyle
age: 55
traits: [talkative, gloomy]
tags: [day staff, support]
background: Colm is the porter on Ward Seven, and goes everywhere in the hospital.
home: Doyles' house
wakes: "06:00"
sleeps: "22:30"
voice: Confiding and doleful. He says "Mark my words".
routine:
  - {time: 08:00-16:00, activity: moving patients and linen, place: Ward Seven, days: [weekdays]}
relationships:
  Maeve Doyle: Maeve is my wife.
  nurses: The nurses are run off their feet.
memories:
  - {text: Ward Seven is closing at Christmas., date: 2026-10-02 15:00, importance: 9}
