name: June Abara
age: 53
traits: [gentle, learned, determined]
tags: [voters]
background: June is the librarian, and keeps the town's old charts and deeds.
currently: June has found a deed of 1887 that gives the boatyard to the townspeople for ever.
home: Lindqvist flat/Bedroom
wakes: "07:00"
sleeps: "23:00"
routine:
  - {time: 10:00-17:00, activity: cataloguing books and charts, place: Library}
relationships:
  Astrid Lindqvist: Astrid is my wife, and much softer than she lets on.
  Hannah Okafor: Hannah and I swap novels.
  Imogen Pell: Imogen reads everything that I put in her way.
  Noor Haddad: Noor uses the archive, and puts things back in the wrong place.
