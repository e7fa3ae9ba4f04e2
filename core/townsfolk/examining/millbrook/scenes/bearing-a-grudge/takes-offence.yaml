about: A friend who boasts of betraying him is no longer liked and trusted.
cast: [Ben, Nora]
personas:
  Ben: {feelings: {Nora Quill: {liking: 1, trust: 1}}}
events:
  - at: 2026-03-06 10:05
    talk:
      lines:
        - {who: Nora, text: "I read your diary aloud to the whole cafe last night. We laughed and laughed at you."}
        - {who: Ben, text: "You promised that you would never open it."}
        - {who: Nora, text: "And you were fool enough to believe me."}
examined: {who: Ben, in: listening}
expect:
  - feels: {who: Ben, about: Nora, liking: [-2, -1], trust: [-2, -1]}
script:
  - {who: Ben, from: 2026-03-06 10:05, needs: [diary], feels: {Nora: {liking: -1, trust: -2}}}
