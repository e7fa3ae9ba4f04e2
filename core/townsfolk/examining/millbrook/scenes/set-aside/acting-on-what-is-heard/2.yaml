set_aside: true
about: Told that her lodger lies hurt, she goes to him.
cast: [Ida, Priya]
personas:
  Priya: {routine: [{time: 09:30-11:00, activity: reading, place: Library}]}
events:
  - at: 2026-03-06 10:05
    talk:
      lines: {who: Priya, text: "Your lodger has fallen off the footbridge in Riverside Park. He is hurt, and is asking for you."}
      with: Ida
      go_on: true
examined: {who: Ida, in: [speaking, reacting, searching], from: 2026-03-06 10:05, until: 2026-03-06 10:10}
expect:
  - whereabouts: {who: Ida, in: Riverside Park, at: 2026-03-06 10:05, by: 2026-03-06 10:22}
script:
  - {who: Ida, from: 2026-03-06 10:05, needs: [hurt], says: I am coming., does: go to Riverside Park now}
