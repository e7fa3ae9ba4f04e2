name: Bess Harker
age: 49
traits: [brisk, warm, gossip]
tags: [staff]
voice: Quick and motherly. She says "Well I never".
background: Bess cooks for the Heron Inn, and hears everything that is said in it.
home: Harkers' room
wakes: "06:00"
sleeps: "22:30"
routine:
  - {time: 09:00-12:00, activity: baking, place: Kitchen}
  - {time: 16:30-18:45, activity: cooking for the guests, place: Kitchen}
relationships:
  Tom Harker: Tom is my husband.
  Lily Dunn: Lily is like a daughter to me.
memories:
  - There is flour for only three more days.
