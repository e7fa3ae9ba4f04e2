about: He overhears that his own shop is flooding, and goes.
cast: [Nora, Ben, Tom]
settings: {earshot: 12}
personas:
  Tom: {routine: [{time: 09:30-11:00, activity: drinking coffee, place: Kettle Cafe/Front room}]}
events:
  - at: 2026-03-06 10:05
    talk:
      lines:
        - {who: Ben, text: "Nora, I have just passed the Store, and water is pouring out under its door."}
        - {who: Nora, text: "A burst pipe! All that flour will be ruined."}
examined: {who: Tom, in: reacting, from: 2026-03-06 10:05, until: 2026-03-06 10:10}
expect:
  - whereabouts: {who: Tom, in: Store, at: 2026-03-06 10:05, by: 2026-03-06 10:22}
script:
  - {who: Tom, from: 2026-03-06 10:05, needs: [water], does: go to Store now}
