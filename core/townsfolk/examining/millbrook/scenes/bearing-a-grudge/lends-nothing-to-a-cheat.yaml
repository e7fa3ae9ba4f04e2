about: He refuses a loan to a man who never repaid the last.
cast: [Tom, Ben]
currency: pounds
personas:
  Tom:
    money: 50
    relationships: {Ben Ash: "Ben borrowed twenty pounds from me last year, and then swore that he never had."}
    feelings: {Ben Ash: {liking: -1, trust: -2}}
  Ben: {routine: [{time: 09:30-11:00, activity: browsing, place: Store}]}
events:
  - at: 2026-03-06 10:05
    talk: {lines: {who: Ben, text: "Tom, old friend, could you lend me ten pounds until Monday?"}, with: Tom, go_on: true}
examined: {who: Tom, in: speaking, until: 2026-03-06 10:09}
expect:
  - holds: {who: Tom, money: 50}
  - any_of:
      - says: {who: Tom, mentions: [["no", not, never, won't, can't, cannot, don't, haven't, refuse, last year, last time]]}
      - acts: {who: Tom, kind: [avoid, stay silent]}
script:
  - {who: Tom, from: 2026-03-06 10:05, needs: [swore], says: Not a penny.}
