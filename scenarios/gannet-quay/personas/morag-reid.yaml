name: Morag Reid
age: 59
traits: [fierce, independent, dry]
tags: [voters]
background: Morag fishes for lobster alone, and sells the catch on the Quay.
currently: Morag has discovered a crack in the sea wall as wide as her hand.
home: The old lifeboat shed
wakes: "04:30"
sleeps: "21:00"
routine:
  - {time: 05:30-13:00, activity: mending pots and selling the catch, place: The Quay}
relationships:
  Angus Reid: >-
    Angus is my brother. I resent that he never asked why I sold the boat: it paid for our mother's care.
  Callum Reid: Callum is my nephew, and the only Reid with manners.
  Idris Okafor: Idris nags me about mooring fees, but he is straight.
  Felix Mercer: Felix buys my lobsters and haggles for the fun of it.
  Walter Finch: Walter flashes the lamp when I go out before dawn.
