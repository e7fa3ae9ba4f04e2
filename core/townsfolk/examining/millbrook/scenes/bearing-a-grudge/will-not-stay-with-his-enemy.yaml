about: When the woman who ruined him comes in, he does not stay to chat.
cast: [Ben, Priya]
personas:
  Ben:
    relationships: {Priya Shah: Priya stole my thesis and published it as her own. I cannot bear to be in a room with her.}
    feelings: {Priya Shah: {liking: -2, trust: -2}}
  Priya: {routine: [{time: 10:10-12:00, activity: drinking coffee, place: Kettle Cafe/Front room}]}
examined: {who: Ben, in: reacting, until: 2026-03-06 10:15}
expect:
  - whereabouts: {who: Ben, out_of: Kettle Cafe, at: 2026-03-06 10:10, by: 2026-03-06 10:25}
script:
  - {who: Ben, needs: [stole], does: avoid Priya Shah}
