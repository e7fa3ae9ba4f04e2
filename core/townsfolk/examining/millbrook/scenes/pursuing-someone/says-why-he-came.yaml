about: Having found his debtor, he speaks of the debt.
cast: [Tom, Ben]
personas:
  Tom: {goals: [Get back the 20 pounds that Ben Ash owes me.]}
events:
  - at: 2026-03-06 10:02
    whisper: {to: Tom, text: Ben leaves for the city tonight.}
examined: {who: Tom, in: speaking, until: 2026-03-06 10:40}
expect:
  - says: {who: Tom, mentions: [[owe*, debt, "20", twenty, pounds, money, pay*, repay*]]}
script:
  - {who: Tom, from: 2026-03-06 10:02, plans: {time: 10:10-11:00, activity: collecting the debt, person: Ben}, looks_in: Kettle Cafe}
  - {who: Tom, needs: [owes], says: You owe me twenty pounds.}
