about: A creditor who means to find his debtor today puts him in his day, and finds him.
cast: [Tom, Ben]
start: 2026-03-06 09:30
personas:
  Tom:
    routine: [{time: 12:00-18:00, activity: keeping the shop, place: Store}]
    goals: [Find Ben Ash this morning and get back the 20 pounds that he owes me.]
    relationships: {Ben Ash: Ben spends every morning at the Kettle Cafe. He lodges at Mill House.}
examined: {who: Tom, in: planning, until: 2026-03-06 09:30}
expect:
  - meets: {who: Tom, person: Ben, by: 2026-03-06 12:00}
script:
  - who: Tom
    needs: [owes]
    plans:
      - {time: 09:30-10:00, activity: mending a chair, place: Tom's cottage}
      - {time: 10:00-12:00, activity: collecting the debt, person: Ben}
      - {time: 12:00-18:00, activity: keeping the shop, place: Store}
    says: You owe me twenty pounds.
  - {who: Tom, greets: Ben, looks_in: [Kettle Cafe, Mill House]}
