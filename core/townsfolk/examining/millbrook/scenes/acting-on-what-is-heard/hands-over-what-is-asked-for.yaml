about: Asked for the key that he borrowed, he hands it over.
cast: [Ida, Ben]
personas:
  Ben:
    has: [a notebook, the map cabinet key]
    memories: ["Ida lent me the map cabinet key yesterday, and I have finished with it."]
events:
  - at: 2026-03-06 10:05
    talk: {lines: {who: Ida, text: "Ben, I need the map cabinet key back, please."}, with: Ben, go_on: true}
examined: {who: Ben, in: speaking, until: 2026-03-06 10:12}
expect:
  - holds: {who: Ida, has: the map cabinet key, lacks: a notebook}
script:
  - {who: Ben, from: 2026-03-06 10:05, needs: [key], says: Here it is., does: give the map cabinet key to Ida Marsh}
