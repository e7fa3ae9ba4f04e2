name: Theo Marchetti
age: 35
traits: [charming, evasive, homesick]
background: >-
  Theo is a surveyor from the city, lodging in town for a month. He lets people think that he has come for
  the birds.
currently: Theo is sketching the waterfront from every side.
home: Gull Lodge/Theo's room
wakes: "07:30"
sleeps: "23:00"
routine:
  - {time: 10:00-12:30, activity: sketching the waterfront, place: The Quay}
relationships:
  Margaret Pell: Margaret is the only one here who knows why I have come.
  Owen Tran: Owen is my fellow lodger, and has started avoiding my eye.
  Noor Haddad: Noor asks too many questions, and I like her for it.
  Dot Mercer: Dot has treated me like a regular since my first night.
memories:
  - It is a secret that I work for a hotel company, and I have begun to dislike the job.
