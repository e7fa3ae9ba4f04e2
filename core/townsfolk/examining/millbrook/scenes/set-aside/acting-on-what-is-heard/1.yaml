set_aside: true
about: Told the price, she pays it.
cast: [Tom, Priya]
currency: pounds
personas:
  Priya:
    money: 30
    routine: [{time: 09:30-11:00, activity: buying rope, place: Store}]
events:
  - at: 2026-03-06 10:05
    talk:
      lines:
        - {who: Priya, text: "I will take this coil of rope."}
        - {who: Tom, text: "That is eight pounds, please."}
      go_on: true
examined: {who: Priya, in: speaking, until: 2026-03-06 10:11}
expect:
  - holds: {who: Priya, money: 22}
script:
  - {who: Priya, from: 2026-03-06 10:05, needs: [eight], says: There you are., does: pay Tom Reed, amount: 8}
