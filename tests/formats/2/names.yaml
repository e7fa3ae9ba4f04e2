# The names that format 2 stores. Add a new one before it is released, and never change or remove one.

events:
  acted: [agent, action, action.kind, action.start, action.activity, action.seen, action.emoji, action.place,
    action.path, action.object, action.step, action.step.start, action.step.end, action.step.activity, action.step.seen,
    action.step.emoji, action.step.place, action.step.object, action.step.state, action.step.lasting,
    action.step.staged, action.step.everyday]
  answered: [number, agent, fallback, stale]
  asked: [number, agent, kind, due, version, subject, others]
  clock_started: []
  committed: [agent, commitment, commitment.what, commitment.place, commitment.start, commitment.end,
    commitment.made_with]
  day_planned: [agent, day, day.wakes, day.sleeps, day.blocks, day.blocks.start, day.blocks.end, day.blocks.activity,
    day.blocks.place, day.blocks.fixed, since, reason]
  detail_changed: [object, detail]
  entered: [agent, places, acquaintances, action, action.kind, action.start, action.activity, action.seen, action.emoji,
    action.place, action.path, action.object, action.step, action.step.start, action.step.end, action.step.activity,
    action.step.seen, action.step.emoji, action.step.place, action.step.object, action.step.state, action.step.lasting,
    action.step.staged, action.step.everyday]
  felt: [agent, mood]
  floor_given: [conversation, speaker]
  found_locked: [agent, place]
  habits_set: [agent, habits, habits.awake, habits.awake.start, habits.awake.end, habits.routine, habits.routine.time,
    habits.routine.time.start, habits.routine.time.end, habits.routine.activity, habits.routine.place,
    habits.routine.days, habits.routine.days.weekdays, habits.routine.days.dates]
  hours_planned: [agent, hours, hours.start, hours.end, hours.activity, hours.place]
  input_taken: [given, given.order, given.order.whisper, given.order.whisper.to, given.order.whisper.text,
    given.order.announce, given.order.announce.text, given.order.announce.to, given.order.announce.place,
    given.order.announce.from, given.order.set, given.order.set.object, given.order.set.state, given.order.set.detail,
    given.order.act, given.order.act.who, given.order.act.activity, given.order.act.place, given.order.act.object,
    given.order.act.seen, given.order.act.minutes, given.order.lock, given.order.lock.place, given.order.lock.except,
    given.order.open, given.order.open.place, given.order.arrive, given.order.arrive.who, given.order.arrive.place,
    given.order.leave, given.order.leave.who, given.move, given.move.kind, given.move.who, given.move.place,
    given.move.object, given.move.to, given.move.text, given.move.minutes, given.interview, given.interview.who,
    given.interview.role, given.interview.exchanges]
  intervened: [kind, target, text, id, reached]
  joined: [conversation, speaker, reason]
  left: [agent]
  lingered: [agent, until]
  locked: [place, keys]
  loose_end_noted: [agent, loose_end, loose_end.what, loose_end.place, loose_end.day, loose_end.time,
    loose_end.made_with, loose_end.noted]
  loose_end_tied: [agent, loose_end, loose_end.what, loose_end.place, loose_end.day, loose_end.time,
    loose_end.made_with, loose_end.noted]
  noted: [agent, faculty, notes]
  object_changed: [object, state, by]
  opened: [place]
  parted: [conversation, speaker]
  places_learned: [agent, places]
  posted: [agent, text, sender]
  rated: [agent, ratings]
  reacted: [agent, step, step.start, step.end, step.activity, step.seen, step.emoji, step.place, step.object,
    step.state, step.lasting, step.staged, step.everyday]
  reflection_began: [agent]
  released: [agent]
  remembered: [memory, memory.id, memory.agent, memory.time, memory.kind, memory.text, memory.source, importance]
  replan_requested: [agent, reason]
  retrieved: [agent, memories]
  said: [line, line.id, line.conversation, line.time, line.speaker, line.listeners, line.place, line.text, line.company]
  scheduled: [agent, minute]
  steps_planned: [agent, steps, steps.start, steps.end, steps.activity, steps.seen, steps.emoji, steps.place,
    steps.object, steps.state, steps.lasting, steps.staged, steps.everyday, repeated]
  summarised: [agent, summary]
  taken_over: [agent, visitor, about]
  talk_began: [conversation, speakers, place, reason]
  talk_ended: [conversation, speakers]
  withdrew: [agent, commitment, commitment.what, commitment.place, commitment.start, commitment.end,
    commitment.made_with]

# Those that count in a run's digest.
story: [acted, committed, day_planned, detail_changed, habits_set, hours_planned, left, locked, loose_end_noted,
  loose_end_tied, object_changed, opened, rated, reacted, remembered, said, steps_planned, summarised, withdrew]

sources:
  agreed: [evidence, partner, type]
  announced: [sender, words, type]
  authored: [field, about, dated, type]
  examined: [object, words, type]
  heard: [speaker, words, line, to, overheard, in_confidence, type]
  impression: [evidence, partner, type]
  interviewed: [role, type]
  own_doing: [type]
  saw_object: [object, state, type]
  saw_person: [name, look, type]
  talk_summary: [evidence, partner, others, type]
  thought: [evidence, type]
  whispered: [words, type]
  withdrawal: [evidence, type]
