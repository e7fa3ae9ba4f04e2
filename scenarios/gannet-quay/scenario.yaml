format: 1
title: Gannet Quay
description: >-
  Two days in a harbour town of 25. The baker is planning a party, the harbour master is standing against
  the mayor, and the mayor's clerk has seen a letter about the boatyard. On the second evening the town votes.
language: en
start: 2026-06-12 06:00
hours: 42

topics:
  - id: midsummer-party
    statement: Rosa is giving a midsummer party at the Net Loft on 13 June at 18:00.
    keywords: [midsummer party]
    gathering:
      place: Net Loft
      start: 2026-06-13 18:00
      end: 2026-06-13 21:00
  - id: idris-for-mayor
    statement: Idris Okafor is standing for mayor.
    keywords: [standing for mayor, running for mayor, stand for mayor]
  - id: boatyard-sale
    statement: The council is selling the boatyard to a hotel company.
    keywords: [selling the boatyard, sell the boatyard, boatyard sale, sale of the boatyard]
  - id: bakery-fire
    statement: The bread oven at the Delgado Bakery caught fire.
    keywords: [bread oven at Delgado Bakery was on fire, bread oven at Delgado Bakery is on fire, bakery fire, oven fire]

events:
  - at: 2026-06-12 16:00
    whisper: {to: Callum Reid, text: You should ask Priya to dance before she leaves for the mainland.}
  - at: 2026-06-13 09:20
    set: {object: Delgado Bakery/Bakehouse/bread oven, state: on fire}
  - id: the-election
    at: 2026-06-13 21:15
    vote: {question: "Who shall be mayor of Gannet Quay?", choices: [Margaret Pell, Idris Okafor], who: voters}
