about: She looks for him where she was told that he has gone, and not where he usually is.
cast: [Nora, Ben, Tom]
settings: {places_searched: 1}
personas:
  Tom: {routine: [{time: 09:00-12:00, activity: mending the stage, place: Village Hall}]}
events:
  - at: 2026-03-06 10:05
    talk:
      lines:
        - {who: Nora, text: "I am out of flour. I must have a word with Tom."}
        - {who: Ben, text: "He has shut the Store for the morning. I saw him go into the Village Hall."}
      go_on: true
examined: {who: Nora, in: searching}
expect:
  - meets: {who: Nora, person: Tom, by: 2026-03-06 10:30}
script:
  - {who: Nora, from: 2026-03-06 10:05, says: [I will go and find him., I need flour.], does: look for Tom Reed}
  - {who: Nora, needs: [go into the Village Hall], looks_in: Village Hall}
