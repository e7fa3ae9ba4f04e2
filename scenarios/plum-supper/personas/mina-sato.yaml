name: Mina Sato
age: 29
traits: [conscientious, reserved]
background: Mina came to Thorn End a month ago, to teach at the School.
currently: Mina is getting her classroom ready for the new term, and would like to know more people.
home: Schoolhouse
wakes: "07:00"
sleeps: "22:30"
routine:
  - {time: 09:00-15:00, activity: preparing lessons, place: School}
  - {time: 15:15-15:45, activity: buying bread, place: Bakery/Shop}
relationships:
  Hester Vane: Hester has been kind to me at the Bakery.
