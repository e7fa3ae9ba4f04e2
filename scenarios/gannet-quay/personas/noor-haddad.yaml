name: Noor Haddad
age: 31
traits: [curious, persistent, outgoing]
tags: [voters]
background: >-
  Noor writes, prints and delivers the Gannet Gazette by herself. She works from a table in the bakery,
  where the news is.
currently: Noor is looking for a front-page story for the election issue.
home: Gull Lodge/Noor's room
wakes: "07:30"
sleeps: "23:30"
routine:
  - {time: 09:00-12:00, activity: writing the Gazette, place: Delgado Bakery/Tearoom}
  - {time: 14:00-16:00, activity: researching in the archive, place: Library}
relationships:
  Owen Tran: Owen is my fellow lodger, and a terrible liar.
  Bridget Shaw: Bridget is my fellow lodger, and tells me nothing about her patients.
  Theo Marchetti: I do not trust Theo. Birdwatchers do not carry tape measures.
  June Abara: June can find any document in five minutes.
  Felix Mercer: Felix has not forgiven my review.
  Margaret Pell: Margaret answers every question with another.
