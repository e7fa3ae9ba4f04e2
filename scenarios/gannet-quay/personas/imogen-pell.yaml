name: Imogen Pell
age: 16
traits: [diligent, shy, fair-minded]
background: Imogen lives with her grandparents, and comes top in everything.
currently: Imogen is writing an essay on the great storm of 1953.
home: Pell House/Imogen's room
wakes: "07:00"
sleeps: "22:30"
routine:
  - {time: 09:00-15:00, activity: studying for examinations, place: Quay School/Classroom}
  - {time: 15:30-17:00, activity: researching the great storm, place: Library}
relationships:
  Margaret Pell: >-
    Margaret is my grandmother. I think that she is wrong about the sea wall, and dare not say so.
  Gerald Pell: Gerald is my grandfather, and easy to be quiet with.
  Sol Okafor: Sol is my best friend, and copies my algebra.
  Hannah Okafor: Hannah is my teacher, and thinks that I could go to university.
  Edith Crane: Edith remembers the storm, and lets me write it down.
