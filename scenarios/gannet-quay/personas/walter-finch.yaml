name: Walter Finch
age: 68
traits: [solitary, punctual, superstitious]
tags: [voters]
background: >-
  Walter kept the lighthouse until it was made automatic. He now keeps the night watch at the Harbour
  Office.
currently: Walter is telling anyone who will listen that a great storm is coming before autumn.
home: Signal Cottage
wakes: "14:00"
sleeps: "07:00"
routine:
  - {time: 22:00-06:00, activity: keeping the night watch, place: Harbour Office}
relationships:
  Idris Okafor: Idris found me this job when nobody else would.
  Bridget Shaw: Bridget is the only other soul awake at night, and good company.
  Morag Reid: I watch Morag's boat out every morning, and do not breathe until it is back.
  Edith Crane: Edith used to slip me sweets across the post office counter.
