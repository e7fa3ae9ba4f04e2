name: Bridget Shaw
age: 38
traits: [unflappable, blunt, kind]
tags: [voters]
background: Bridget is the night nurse at the Clinic, and sees the town mostly by lamplight.
currently: Bridget is saving up for a cottage of her own.
home: Gull Lodge/Bridget's room
wakes: "15:00"
sleeps: "07:30"
routine:
  - {time: 20:00-06:00, activity: nursing on the night shift, place: Clinic}
relationships:
  Anil Nair: Anil is a fine doctor who works too hard.
  Owen Tran: Owen is my fellow lodger, and paces at night.
  Noor Haddad: Noor is my fellow lodger, and types while I am trying to sleep.
  Walter Finch: Walter and I are the only two awake at four in the morning.
