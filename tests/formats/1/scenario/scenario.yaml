format: 1
title: Lantern Night
description: A cafe owner plans a party. Who hears of it, and who comes?
language: en
start: 2026-03-06 06:00
hours: 38

# Topics are for measuring. No agent ever sees one.
topics:
  - id: lantern-party
    statement: Nora is holding a lantern party at the Kettle Cafe on 7 March at 17:00.
    keywords: [lantern party]
    gathering:
      place: Kettle Cafe
      start: 2026-03-07 17:00
      end: 2026-03-07 19:00

# Interventions that the author schedules in advance.
events:
  - at: 2026-03-06 10:30
    set: {object: Kettle Cafe/Front room/coffee machine, state: leaking boiling water}
  - at: 2026-03-06 15:00
    whisper: {to: Ben Ash, text: You should ask Ida whether the library has the old flood maps.}
  - when:
      knows: lantern-party
    announce:
      text: The river is rising.
  - at: 2026-03-06 07:00
    act:
      who: [Ida Marsh]
      activity: tuning the piano
      object: piano
setting: A river town in spring.
