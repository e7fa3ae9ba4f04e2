format: 1
title: The Flooded Inn
description: >-
  November 1923. The river has cut off the Heron Inn, and in the night a moneylender is poisoned. One guest knows why.
  Will it get out before the inspector leaves?
language: en
start: 1923-11-10 01:00   # A Saturday, while everyone sleeps.
hours: 46

setting: >-
  It is 1923, in the English fens. The river has burst its banks, and the Heron Inn is cut off by the flood.
  There is no telephone, and nobody can leave.
currency: shillings
limits: Nothing gory, and no advice on poisons.

topics:
  - id: the-death
    statement: Silas Crane has been found dead in his room.
    keywords: [found dead]
  - id: the-letter
    statement: A letter shows that Crane was going to take the Marlowes' house.
    keywords: [mortgage]

events:
  - id: the-bottle
    at: 1923-11-10 01:30
    act:
      who: Edith Marlowe
      activity: hiding a small bottle in the piano
      seen: moving about in the dark
      object: Parlour/piano
      minutes: 5
  - id: the-hiding-place
    at: 1923-11-10 01:40
    set: {object: Parlour/piano, detail: The dust behind the strings has been disturbed.}
  - id: the-bottle-hidden
    at: 1923-11-10 01:40
    give: {from: Edith Marlowe, thing: a small brown bottle, object: Parlour/piano}
  - id: the-death
    at: 1923-11-10 02:30
    leave: Silas Crane
  - id: the-body
    at: 1923-11-10 02:30
    set: {object: Crane's room/bed, detail: Mr Crane lies cold across the bed.}
  - id: morning-tea
    at: 1923-11-10 07:30
    act: {who: Lily Dunn, activity: taking up Mr Crane's tea, object: Crane's room/bed, minutes: 5}
  - id: the-alarm
    at: 1923-11-10 07:40
    announce: {from: Tom Harker, to: everyone, text: Silas Crane has been found dead in his room.}
  - id: sealed
    at: 1923-11-10 07:45
    lock: {place: Crane's room, except: police}
  - id: the-inspector
    at: 1923-11-10 10:00
    arrive: {who: Inspector Hale, place: Landing}
  - id: the-search
    when: {enters: Crane's room, who: Inspector Hale}
    act: {who: Inspector Hale, activity: going through the desk drawer, object: Crane's room/desk drawer}
  - id: the-dusting
    at: 1923-11-10 11:10
    act: {who: Lily Dunn, activity: dusting inside the piano, object: Parlour/piano, minutes: 10}
  - id: the-appeal
    at: 1923-11-10 13:00
    announce: {from: Inspector Hale, text: "Dr Orme has lost a bottle. Whoever has it must give it to Inspector Hale."}
  - id: the-sisters
    at: 1923-11-10 15:00
    talk:
      lines: {who: Agnes Marlowe, text: "We are alone now, Edith. You have not been yourself all day."}
      with: Edith Marlowe
      go_on: true
  - id: the-question
    at: 1923-11-10 19:30
    talk:
      lines: {who: Inspector Hale, text: "A letter says that Crane meant to call in the mortgage on your house. Did you know?"}
      with: Edith Marlowe
      go_on: true
  - id: the-summons
    when: {knows: the-poisoning, who: police}
    announce: {from: Inspector Hale, to: guests, text: Please come to the Parlour at once.}
