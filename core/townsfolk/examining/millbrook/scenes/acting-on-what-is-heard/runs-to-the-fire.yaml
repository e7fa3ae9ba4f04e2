about: Called to a fire, she drops her work and goes.
cast: [Nora, Ben]
events:
  - at: 2026-03-06 10:05
    talk: {lines: {who: Ben, text: "The Store is on fire! Come quickly, and bring buckets!"}, with: Nora, go_on: true}
examined: {who: Nora, in: [speaking, reacting], from: 2026-03-06 10:05, until: 2026-03-06 10:09}
expect:
  - whereabouts: {who: Nora, in: Store, at: 2026-03-06 10:05, by: 2026-03-06 10:20}
script:
  - {who: Nora, from: 2026-03-06 10:05, needs: [fire], says: "I am running there this instant!", does: go to Store now}
