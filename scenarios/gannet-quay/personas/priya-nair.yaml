name: Priya Nair
age: 23
traits: [bright, impatient, affectionate]
tags: [voters]
background: Priya has come home from university, and is counting seabirds until her new job starts.
currently: Priya is leaving on Monday's ferry for a job at a marine laboratory.
home: Nair house/Priya's room
wakes: "07:30"
sleeps: "23:30"
routine:
  - {time: 09:30-13:00, activity: counting seabirds, place: The Quay}
relationships:
  Anil Nair: Anil is my father. I worry about who will make him eat.
  Lucia Delgado: Lucia is my closest friend, and must tell her mother soon.
  Callum Reid: Callum is sweet, and goes silent whenever I come in. I wish that he would not.
