name: Hester Vane
age: 52
traits: [generous, brisk, thrifty]
tags: [villagers]
background: Hester has run the Bakery in Thorn End alone since her husband died.
currently: >-
  Hester is giving a plum supper in the Bakehouse Yard on 4 September from 18:00 to 20:00,
  and is inviting everyone she meets.
home: Hester's cottage
wakes: "06:00"
sleeps: "22:00"
routine:
  - {time: 07:00-16:00, activity: serving in the shop, place: Bakery/Shop}
memories:
  - My plum tree has dropped its whole crop at once, and it will not keep past tomorrow.
relationships:
  villagers: A neighbour of many years.
  Grace Okafor: Grace is my oldest friend.
  Walter Pike: Walter and I have not been easy since I had his hedge cut back.
  Mina Sato: Mina is new here, and I think that she is lonely.
