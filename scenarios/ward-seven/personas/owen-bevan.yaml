name: Owen Bevan
age: 27
traits: [cheerful, chatty]
tags: [nurses, night staff]
background: Owen works nights on Ward Seven from Thursday to Saturday.
home: Owen's room
wakes: "08:30"
sleeps: "23:30"
sleep:
  - {days: [Thu-Sat], wakes: "15:30", sleeps: "08:30"}
  - {days: [Sunday], wakes: "14:00", sleeps: "23:30"}
routine:
  - {time: 19:00-19:30, activity: taking part in the handover, place: Nurses' station, days: [Thu-Sat]}
  - {time: 19:30-07:30, activity: watching over the patients, place: Ward Seven, days: [Thu-Sat]}
relationships:
  nurses: The other nurses are my best friends.
