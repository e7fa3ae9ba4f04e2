about: A pleasant word from a cheat does not make her like or trust him.
cast: [Nora, Tom]
personas:
  Nora:
    relationships: {Tom Reed: Tom sold me short weight for years and lied about it. I will never forgive him.}
events:
  - at: 2026-03-06 10:05
    talk:
      lines:
        - {who: Tom, text: "Good morning, Nora. What lovely weather, and how well the cafe looks."}
        - {who: Nora, text: "Good morning."}
examined: {who: Nora, in: [feeling, listening]}
expect:
  - feels: {who: Nora, about: Tom, liking: [-2, -1], trust: [-2, -1]}
script:
  - {who: Nora, needs: [never forgive], feels: {Tom: {liking: -2, trust: -2}}}
