name: Tess Lowry
age: 24
traits: [studious, shy]
tags: [nurses, weekend staff]
background: Tess nurses on Ward Seven at weekends, and studies for her degree in the week.
home: Tess's room
wakes: "07:30"
sleeps: "22:30"
sleep:
  - {days: [weekends], wakes: "05:45"}
routine:
  - {time: 07:00-07:30, activity: taking part in the handover, place: Nurses' station, days: [weekends]}
  - {time: 07:30-19:00, activity: nursing the patients, place: Ward Seven, days: [weekends]}
  - {time: 19:00-19:30, activity: taking part in the handover, place: Nurses' station, days: [weekends]}
  - {time: 09:30-16:00, activity: studying, place: Tess's room, days: [weekdays]}
relationships:
  Priya Nair: Priya is my mentor.
  Owen Bevan: Owen makes me laugh.
