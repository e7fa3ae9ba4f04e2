name: Silas Crane
age: 61
traits: [cold, exact]
tags: [guests]
voice: Dry and slow. He turns everything into a sum.
background: Silas lends money to half the county, and has never forgiven a debt.
home: Crane's room
wakes: "07:30"
sleeps: "22:30"
routine:
  - {time: 19:00-20:00, activity: having dinner, place: Parlour}
relationships:
  Edith Marlowe: Edith Marlowe is too proud for someone in her position.
  staff: The people who keep this inn are slow and overcharge.
