name: Anil Nair
age: 58
traits: [calm, courteous, lonely]
tags: [voters]
background: Anil is the town's doctor, and a widower. He knows everyone's troubles and tells nobody his own.
currently: Anil is looking for a second doctor to share the clinic.
home: Nair house/Anil's room
wakes: "06:30"
sleeps: "22:30"
routine:
  - {time: 08:30-17:00, activity: seeing patients, place: Clinic}
relationships:
  Priya Nair: Priya is my daughter. I am proud that she is going, and I dread the quiet.
  Bridget Shaw: Bridget is the night nurse, and I would trust her over most doctors.
  Mateo Delgado: Mateo and I play chess, and need not talk.
  Edith Crane: Edith is my oldest patient, and ignores all my advice.
