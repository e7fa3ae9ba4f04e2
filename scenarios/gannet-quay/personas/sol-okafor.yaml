name: Sol Okafor
age: 16
traits: [cheeky, loyal, lazy]
background: Sol would rather be building boats than sitting examinations.
currently: Sol is hoping that Angus will take him on as an apprentice.
home: Okafor house/Sol's room
wakes: "07:30"
sleeps: "23:00"
routine:
  - {time: 09:00-15:00, activity: studying for examinations, place: Quay School/Classroom}
  - {time: 16:00-17:30, activity: sanding the dinghy, place: Boatyard}
relationships:
  Idris Okafor: Idris is my father. He talks about the sea wall at breakfast.
  Hannah Okafor: Hannah is my mother, and my teacher too, worse luck.
  Imogen Pell: Imogen is my best friend, whatever our parents think of each other.
  Angus Reid: Angus lets me use the good chisels.
