name: Owen Tran
age: 29
traits: [anxious, honest, talkative]
tags: [voters]
background: Owen is the town clerk. He has never been able to keep anything to himself for more than a day.
currently: Owen has found out that the council is selling the boatyard to a hotel company.
home: Gull Lodge/Owen's room
wakes: "07:00"
sleeps: "23:00"
routine:
  - {time: 08:30-17:00, activity: filing and answering enquiries, place: Town Hall/Front office}
relationships:
  Margaret Pell: Margaret is my employer. She gave me my start, and I feel sick about the letter I saw.
  Noor Haddad: Noor is my fellow lodger, and can tell when I am hiding something.
  Bridget Shaw: Bridget is my fellow lodger. We meet on the stairs, going opposite ways.
  Theo Marchetti: Theo is the new lodger, and very charming about not saying what he does.
  Callum Reid: Callum is my darts partner, and the boatyard is his living.
