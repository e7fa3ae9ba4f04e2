# Does a correction undo a rumour, and must it reach everyone?
#
# As it stands this is a rehearsal, which only shows that the design works.
# To study a model, put `local: default` or `profile: NAME` in place of the `embedder` line, and use a new --out folder.

population:
  size: 12
  setting: A small town that draws its water from one well.
  attributes:
    trust in the council: {high: 0.5, low: 0.5}
  cluster: trust in the council
hours: 8
seeds: [1, 2, 3, 4, 5]
embedder: ngram

topics:
  - id: poisoned-well
    statement: The town well is poisoned.
    keywords: [well is poisoned]

# Every variant has the rumour, and the same three people start it.
treat: {share: 0.25, after_hours: 1, whisper: You are sure that the town well is poisoned.}

control: uncorrected
variants:
  uncorrected: {}
  half-corrected:
    treat:
      share: 0.5
      after_hours: 5
      announce: &correction The council has tested the water. It is not true that the town well is poisoned.
  all-corrected:
    treat: {after_hours: 5, announce: *correction}

# Once before the correction, when the variants should not differ, and once at the end.
belief: {after_hours: [4.5, 8]}

surveys:
  - id: worry
    question: How worried are you about drinking the town's water?
    scale: [1, 5]
    anchors: [not at all worried, extremely worried]
