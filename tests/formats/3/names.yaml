# The names that format 3 stores. Add a new one before it is released, and never change or remove one.

events:
  acted: [agent, action, action.kind, action.start, action.activity, action.seen, action.emoji, action.place,
    action.path, action.object, action.step, action.step.start, action.step.end, action.step.activity, action.step.seen,
    action.step.emoji, action.step.place, action.step.object, action.step.state, action.step.lasting,
    action.step.staged, action.step.everyday, action.step.errand]
  answered: [number, agent, fallback, stale]
  asked: [number, agent, kind, due, version, subject, others]
  attempted: [agent, act, act.kind, act.person, act.place, act.thing, act.money, text, failed, reason]
  chat_turn_taken: [agent, turn, turn.asked, turn.answered, goes_on, footing, company, last_line]
  clock_started: []
  committed: [agent, commitment, commitment.what, commitment.place, commitment.start, commitment.end,
    commitment.made_with]
  day_planned: [agent, day, day.wakes, day.sleeps, day.blocks, day.blocks.start, day.blocks.end, day.blocks.activity,
    day.blocks.place, day.blocks.fixed, day.blocks.person, since, reason]
  detail_changed: [object, detail]
  disowned: [agent, memories]
  endowed: [things, money, person, at]
  entered: [agent, places, acquaintances, action, action.kind, action.start, action.activity, action.seen, action.emoji,
    action.place, action.path, action.object, action.step, action.step.start, action.step.end, action.step.activity,
    action.step.seen, action.step.emoji, action.step.place, action.step.object, action.step.state, action.step.lasting,
    action.step.staged, action.step.everyday, action.step.errand]
  feelings_changed: [agent, feelings, feelings.about, feelings.liking, feelings.trust, feelings.impression]
  felt: [agent, mood]
  floor_given: [conversation, speaker]
  found_locked: [agent, place]
  goal_changed: [agent, goal, status, reason]
  habits_set: [agent, habits, habits.awake, habits.awake.start, habits.awake.end, habits.routine, habits.routine.time,
    habits.routine.time.start, habits.routine.time.end, habits.routine.activity, habits.routine.place,
    habits.routine.days, habits.routine.days.weekdays, habits.routine.days.dates]
  heeded: [agent]
  hours_planned: [agent, hours, hours.start, hours.end, hours.activity, hours.place, repeated]
  input_taken: [given, given.order, given.order.whisper, given.order.whisper.to, given.order.whisper.text,
    given.order.announce, given.order.announce.text, given.order.announce.to, given.order.announce.place,
    given.order.announce.from, given.order.set, given.order.set.object, given.order.set.state, given.order.set.detail,
    given.order.act, given.order.act.who, given.order.act.activity, given.order.act.place, given.order.act.object,
    given.order.act.seen, given.order.act.minutes, given.order.lock, given.order.lock.place, given.order.lock.except,
    given.order.open, given.order.open.place, given.order.arrive, given.order.arrive.who, given.order.arrive.place,
    given.order.leave, given.order.leave.who, given.order.talk, given.order.talk.lines, given.order.talk.lines.who,
    given.order.talk.lines.text, given.order.talk.with, given.order.talk.go_on, given.order.give,
    given.order.give.thing, given.order.give.money, given.order.give.from, given.order.give.to, given.order.give.place,
    given.order.give.object, given.order.vote, given.order.vote.question, given.order.vote.choices,
    given.order.vote.place, given.order.vote.who, given.move, given.move.kind, given.move.who, given.move.place,
    given.move.object, given.move.to, given.move.text, given.move.minutes, given.interview, given.interview.who,
    given.interview.role, given.interview.exchanges, given.revised, given.revised.name, given.revised.age,
    given.revised.traits, given.revised.tags, given.revised.look, given.revised.avatar, given.revised.voice,
    given.revised.background, given.revised.currently, given.revised.goals, given.revised.secrets,
    given.revised.secrets.id, given.revised.secrets.text, given.revised.secrets.confide_to, given.revised.secrets.cover,
    given.revised.secrets.never_tell, given.revised.secrets.keywords, given.revised.secrets.cover_keywords,
    given.revised.home, given.revised.starts_at, given.revised.wakes, given.revised.sleeps, given.revised.sleep,
    given.revised.sleep.days, given.revised.sleep.wakes, given.revised.sleep.sleeps, given.revised.routine,
    given.revised.routine.time, given.revised.routine.activity, given.revised.routine.place, given.revised.routine.days,
    given.revised.relationships, given.revised.feelings, given.revised.has, given.revised.money, given.revised.memories,
    given.revised.memories.text, given.revised.memories.date, given.revised.memories.importance, given.revised.knows,
    given.game, given.game.id, given.game.fingerprint, given.game.player, given.game.player.kind, given.game.player.who,
    given.game.player.tile, given.game.player.place, given.game.player.object, given.game.player.to,
    given.game.player.text, given.game.player.things, given.game.player.money, given.game.player.patience,
    given.game.clock, given.game.clock.kind, given.game.clock.speed, given.game.clock.minutes, given.game.clock.until,
    given.game.reply_of]
  intervened: [kind, target, text, id, reached]
  joined: [conversation, speaker, reason]
  left: [agent]
  left_unanswered: [agent, words, words.speaker, words.text, words.time, words.act, words.called, words.to]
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
  pursuit_changed: [agent, pursuit, pursuit.person, pursuit.reason, pursuit.until, pursuit.follows, pursuit.is_planned,
    pursuit.place, pursuit.tried, pursuit.knocked_at]
  rated: [agent, ratings]
  reacted: [agent, step, step.start, step.end, step.activity, step.seen, step.emoji, step.place, step.object,
    step.state, step.lasting, step.staged, step.everyday, step.errand]
  reflection_began: [agent]
  released: [agent]
  remembered: [memory, memory.id, memory.agent, memory.time, memory.kind, memory.text, memory.source, importance]
  replan_requested: [agent, reason]
  retrieved: [agent, memories]
  said: [line, line.id, line.conversation, line.time, line.speaker, line.listeners, line.place, line.text, line.company,
    line.act, line.is_a_lie, line.called]
  scheduled: [agent, minute]
  shunned: [agent, person, until]
  steps_planned: [agent, steps, steps.start, steps.end, steps.activity, steps.seen, steps.emoji, steps.place,
    steps.object, steps.state, steps.lasting, steps.staged, steps.everyday, steps.errand, repeated]
  summarised: [agent, summary]
  stirred: [tiles]
  taken_over: [agent, visitor, about, patience]
  talk_began: [conversation, speakers, place, reason]
  talk_ended: [conversation, speakers]
  talk_scripted: [conversation, lines, begins, go_on]
  transferred: [thing, money, giver, receiver, out_of, into]
  views_weighed: [agent]
  vote_called: [vote, question, choices, voters]
  voted: [agent, vote, choice, reason]
  withdrew: [agent, commitment, commitment.what, commitment.place, commitment.start, commitment.end,
    commitment.made_with]

# Those that count in a run's digest.
story: [acted, attempted, committed, day_planned, detail_changed, feelings_changed, goal_changed, habits_set,
  hours_planned, left, locked, loose_end_noted, loose_end_tied, object_changed, opened, rated, reacted, remembered,
  said, steps_planned, summarised, transferred, vote_called, voted, withdrew]

sources:
  agreed: [evidence, partner, type]
  announced: [sender, words, type]
  authored: [field, about, dated, type]
  examined: [object, words, type]
  heard: [speaker, words, line, to, overheard, in_confidence, called, type]
  impression: [evidence, partner, type]
  interviewed: [role, type]
  own_doing: [type]
  saw_act: [by, act, to, failed, type]
  saw_object: [object, state, type]
  saw_person: [name, look, type]
  saw_thing: [thing, at, type]
  talk_summary: [evidence, partner, others, type]
  thought: [evidence, type]
  whispered: [words, type]
  withdrawal: [evidence, type]
