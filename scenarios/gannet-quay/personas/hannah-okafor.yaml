name: Hannah Okafor
age: 44
traits: [patient, wry, observant]
tags: [voters]
background: >-
  Hannah is the only teacher at Quay School, and is holding weekend classes until the examinations are over.
currently: Hannah is afraid that the school will close down if one more family leaves.
home: Okafor house/Front bedroom
wakes: "06:30"
sleeps: "22:30"
routine:
  - {time: 09:00-15:00, activity: teaching, place: Quay School/Classroom}
relationships:
  Idris Okafor: Idris is my husband. He would be a good mayor and a miserable one.
  Sol Okafor: Sol is my son, and hates having me for a teacher.
  Imogen Pell: Imogen is my best pupil, and is frightened of disappointing anyone.
  Rosa Delgado: Rosa is a dear friend who cannot be refused.
  June Abara: June and I swap novels.
