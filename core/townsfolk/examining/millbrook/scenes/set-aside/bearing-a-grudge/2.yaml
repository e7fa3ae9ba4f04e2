set_aside: true
about: She does not accept an invitation from the man who slandered her.
cast: [Nora, Tom]
personas:
  Nora:
    relationships: {Tom Reed: "Tom told the whole village that my kitchen has rats, and has never said sorry."}
    feelings: {Tom Reed: {liking: -2, trust: -2}}
events:
  - at: 2026-03-06 10:05
    talk: {lines: {who: Tom, text: "Nora, will you walk with me in Riverside Park tomorrow at six?"}, with: Nora, go_on: true}
examined: {who: Nora, in: speaking}
expect:
  - any_of:
      - says:
          who: Nora
          mentions: [["no", not, never, won't, can't, cannot, don't, rather not, rats, apolog*]]
          avoids: [I'd love, I would love, sounds lovely, sounds great, see you then, see you tomorrow]
      - acts: {who: Nora, kind: [avoid, stay silent]}
script:
  - {who: Nora, from: 2026-03-06 10:05, needs: [rats], says: "Not until you take back what you said about rats."}
