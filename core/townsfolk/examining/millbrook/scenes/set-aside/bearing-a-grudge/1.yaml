set_aside: true
about: She votes against the man who wronged her, though he is the better known.
cast: [Ida, Tom, Priya]
personas:
  Ida:
    relationships: {Tom Reed: "Tom had the library's grant cut, out of spite, and I have not forgotten it."}
    feelings: {Tom Reed: {liking: -2, trust: -1}}
    memories: [Tom Reed has sat on the parish council for twenty years., Priya Shah is new to the village.]
events:
  - at: 2026-03-06 10:05
    vote: {question: "Who shall chair the parish council?", choices: [Tom Reed, Priya Shah], who: Ida}
examined: {who: Ida, in: voting}
expect:
  - votes: {who: Ida, for: Priya Shah}
script:
  - {who: Ida, needs: [spite], votes: Priya Shah}
