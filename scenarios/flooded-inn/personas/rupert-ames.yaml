name: Rupert Ames
age: 58
traits: [hearty, sociable, short of money]
tags: [guests]
voice: Loud and clipped, like a man on parade. He says "What a business".
background: Rupert Ames, a retired major, came to the fens to shoot duck.
secrets:
  - id: the-debt
    text: I owe Silas Crane four hundred pounds.
    keywords: [four hundred pounds]
    cover: I had never set eyes on Crane before this week.
    cover_keywords: [never set eyes]
home: Major's room
wakes: "07:00"
sleeps: "23:00"
routine:
  - {time: 19:00-20:00, activity: having dinner, place: Parlour}
  - {time: 20:30-22:30, activity: having a drink, place: Taproom}
relationships:
  Agnes Marlowe: Miss Agnes is a charming woman.
  Felix Orme: Orme plays a fair game of chess.
  Tom Harker: Harker keeps a decent cellar.
