name: Marek Nowak
age: 31
traits: [anxious, friendly]
tags: [nurses, day staff]
background: Marek is a day nurse on Ward Seven, and is saving for a house.
home: Marek's room
wakes: "05:45"
sleeps: "22:30"
routine:
  - {time: 07:00-07:30, activity: taking part in the handover, place: Nurses' station, days: [Monday, Wednesday, Friday]}
  - {time: 07:30-19:00, activity: nursing the patients, place: Ward Seven, days: [Monday, Wednesday, Friday]}
  - {time: 19:00-19:30, activity: taking part in the handover, place: Nurses' station, days: [Monday, Wednesday, Friday]}
relationships:
  nurses: I like the other nurses.
