name: Grace Okafor
age: 45
traits: [unflappable, reserved]
tags: [nurses, night staff]
background: Grace works nights on Ward Seven from Sunday to Wednesday.
home: Grace's room
wakes: "08:00"
sleeps: "23:30"
sleep:
  - {days: [Sun-Wed], wakes: "15:30", sleeps: "08:30"}
  - {days: [Thursday], wakes: "14:00", sleeps: "23:30"}
routine:
  - {time: 19:00-19:30, activity: taking part in the handover, place: Nurses' station, days: [Sun-Wed]}
  - {time: 19:30-07:30, activity: watching over the patients, place: Ward Seven, days: [Sun-Wed]}
relationships:
  nurses: I see the other nurses only at handover.
