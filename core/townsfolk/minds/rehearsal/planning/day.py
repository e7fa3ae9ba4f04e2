"""The rehearsal's days: duties first, then what was agreed, meals, and work or leisure in what is left."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.cognition import wording
from townsfolk.cognition.planning.day import AT_HOME, BlockAnswer, DayQuestion, Plan, Reason, wherever
from townsfolk.cognition.planning.rhythm import meal_time
from townsfolk.cognition.planning.timetable import overlaid
from townsfolk.cognition.viewpoint import KnownPlace, Me, home_site, sites
from townsfolk.engine.records import Block
from townsfolk.language.cues import Cue, WordList
from townsfolk.language.prose import content_words, mentions, places_in, sentences, times_in
from townsfolk.language.registry import languages
from townsfolk.language.times import DAY, Span, clock, next_at
from townsfolk.memory.sources import Announced, OwnDoing, Whispered, is_authored
from townsfolk.minds.rehearsal.acts import names
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.events import clashes, event_in, is_at_an_event, overlap
from townsfolk.minds.rehearsal.news import calls_off
from townsfolk.minds.rehearsal.planning.meals import meals_in
from townsfolk.place_paths import is_within, name_of, together

MORNING = "getting ready and having breakfast"
EVENING = "winding down for the night"
_PASTIMES = {
    Cue.EATERY: "having a drink at {place}",
    Cue.SHOP: "shopping at {place}",
    Cue.LIBRARY: "reading at {place}",
}
_DAYLIGHT = Span(6 * 60, 21 * 60)
_SHORTEST_BLOCK = 45
_CHANCE_OF_EATING_OUT = {"lunch": 0.5, "dinner": 0.2}


@DayQuestion.rehearsed_by
def day(question: DayQuestion, context: RuleContext) -> Plan:
    """Plans a new day, or changes the one under way for the reasons given."""
    planner = _DayPlanner(question, context)
    if question.current:
        planner.blocks = question.so_far
        planner.book_events()
    else:
        for duty in planner.duties:
            planner.book(duty)
        planner.book_events()
        planner.book_meals()
        planner.book_goal()
        planner.fill_long_gaps()
    for reason in question.reasons:
        planner.replan_for(reason)
    planner.rescue_meals()
    planner.close_gaps()
    strokes = [
        BlockAnswer(
            start=clock(block.start),
            end=clock(block.end),
            activity=block.activity,
            place=wherever(block.person) if block.person else block.place,
            punctual=block.fixed,
        )
        for block in planner.blocks
    ]
    return Plan(plan=strokes)


class _DayPlanner:
    """A day's blocks, as they are booked one over another."""

    def __init__(self, question: DayQuestion, context: RuleContext) -> None:
        self.question = question
        self.context = context
        self.me = question.me
        self.say = context.say
        self.home = home_site(question.me, question.places)
        self.outings = _public_sites(question.me, question.places)
        self.duties = question.duties
        self.blocks: list[Block] = []

    def book(self, block: Block) -> None:
        """Lays the part of it that is in waking hours over whatever was there."""
        start, end = max(block.start, self.question.wakes), min(block.end, self.question.sleeps)
        if start < end:
            self.blocks = overlaid(self.blocks, replace(block, start=start, end=end))

    def gaps(self) -> list[tuple[int, int]]:
        """The stretches of the waking day that have no block."""
        starts = [self.question.wakes, *(block.end for block in self.blocks)]
        ends = [*(block.start for block in self.blocks), self.question.sleeps]
        return [(start, end) for start, end in zip(starts, ends, strict=True) if start < end]

    def book_events(self) -> None:
        """One's own event goes before a duty; an invitation does not."""
        question = self.question
        seeds = [item.memory for item in question.memories if is_authored(item.memory.source, "currently", "memories")]
        own = [(sentence, 0) for sentence in sentences(self.me.currently)] + [(m.text, m.time) for m in seeds]
        hosted = [event for text, at in own if (event := event_in(text, at, question.calendar, question.places))]
        for commitment in question.commitments:
            event = Block(
                commitment.start, commitment.end, wording.attending(commitment.what, self.me), commitment.place
            )
            if not any(clashes(event, duty) for duty in self.duties) and not self._is_booked(event):
                self.book(replace(event, fixed=True))
                for duty in self.duties:
                    if overlap(duty, event) and not together(duty.place, event.place):
                        self.book(replace(duty, start=max(duty.start, event.start), end=min(duty.end, event.end)))
        for event in reversed(hosted):
            if not self._is_booked(event):
                self.book(replace(event, activity=self.say("taking part in {what}", what=event.activity)))

    def _is_booked(self, event: Block) -> bool:
        at_events = (block for block in self.blocks if is_at_an_event(block))
        return any(overlap(block, event) for block in at_events)

    def book_meals(self) -> None:
        """With the start and the end of the day. A meal that finds no gap is eaten at work."""
        wakes, sleeps = self.question.wakes, self.question.sleeps
        gaps = self.gaps()
        if gaps and gaps[0][0] == wakes:
            self.book(Block(wakes, min(wakes + 60, gaps[0][1]), self.say(MORNING), self.home))
        if gaps and gaps[-1][1] == sleeps:
            self.book(Block(max(sleeps - 60, gaps[-1][0], wakes + 60), sleeps, self.say(EVENING), self.home))
        for meal in _CHANCE_OF_EATING_OUT:
            self._book_meal(meal)

    def _book_meal(self, meal: str) -> None:
        if any(meal in meals_in(block.activity) for block in self.blocks):
            return
        usual = meal_time(self.me, meal, self.question.wakes)
        fits = [min(max(usual, start), end - _SHORTEST_BLOCK) for start, end in self._long_gaps()]
        start = min(fits, key=lambda minute: abs(minute - usual), default=None)
        if start is None or abs(start - usual) > 150:
            return
        eateries = [place for place in self._open_outings(start, start + 60) if Cue.EATERY.is_in(place.path)]
        eats_out = eateries and self.context.chance(_CHANCE_OF_EATING_OUT[meal])
        place = self.context.pick(eateries).path if eats_out else self.home
        end = next(min(start + 60, end) for begin, end in self.gaps() if begin <= start < end)
        self.book(Block(start, end, self.say("having {meal}", meal=self.say(meal)), place))

    def _long_gaps(self) -> list[tuple[int, int]]:
        return [(start, end) for start, end in self.gaps() if end - start >= _SHORTEST_BLOCK]

    def book_goal(self) -> None:
        """One goal a day, in turn, gets up to two hours: for the person or place that it names, or else at home."""
        goals = self.me.goals
        question = self.question
        if not goals:
            return
        goal = goals[question.wakes // DAY % len(goals)]
        named = places_in(goal, [place.path for place in question.places])
        place = next(place for place in question.places if place.path == (named[0] if named else self.home))
        free = [time for start, end in self.gaps() for time in place.open_times(max(start, question.since), end)]
        if times := [(start, end) for start, end in free if end - start >= _SHORTEST_BLOCK]:
            start, end = max(times, key=lambda time: min(120, time[1] - time[0]))
            task = Cue.BEFORE_A_GOAL.removed_from(goal)
            for preposition in WordList.AT_BEFORE_A_VERB.words:
                task = task.removeprefix(preposition + name_of(place.path))
            doing = wording.activity(task, self.me)
            self.book(
                self._search_for(goal, start, min(end, start + 120))
                or Block(start, min(end, start + 120), doing, place.path)
            )

    def _search_for(self, text: str, start: int, end: int) -> Block | None:
        """A block for finding whoever the text says to find, pay or give something to."""
        held = self.question.in_mind
        if Cue.GIVING.is_in(text) or Cue.PAYING.is_in(text):
            can_give = any(content_words(thing) & content_words(text) for thing in held.has)
            is_an_errand = can_give or (Cue.PAYING.is_in(text) and bool(held.money))
        else:
            is_an_errand = Cue.SEEKING.is_in(text)
        people = (name for name in self.question.people if name not in self.question.just_sought)
        person = next((name for name in people if is_an_errand and names(text, name)), None)
        return Block(start, end, self.say("looking for {name}", name=person), "", person=person) if person else None

    def fill_long_gaps(self) -> None:
        """Those with no duty work in the first two long gaps, and leisure takes the rest."""
        project = None if self.duties else _project(self.me) or self.say("seeing to the housework")
        most_blocks = self.question.wanted[1]
        longest_first = sorted(self._long_gaps(), key=lambda gap: gap[1] - gap[0], reverse=True)
        room = max(1, most_blocks - len(self.blocks))
        for number, (start, end) in enumerate(sorted(longest_first[:room])):
            if project and number < 2 and start < self.question.wakes + 9 * 60:
                has_a_block_to_spare = len(self.blocks) + len(longest_first) - number < most_blocks
                stops_early = number == 1 and end - start >= 180 and has_a_block_to_spare
                stops = end - 90 if stops_early else end
                self.book(Block(start, stops, project, self.home))
                start = stops
            if start < end:
                self.book(self._pastime(start, end))

    def _open_outings(self, start: int, end: int) -> list[KnownPlace]:
        """Open places away from their work. One that their own story names is listed four times, to be likelier."""
        seeds = [item.text for item in self.question.memories if item.memory.kind == "seed"]
        told = " ".join([self.me.background, self.me.currently, *seeds])
        places = [place for place in self.outings if place.is_open(start, end)]
        elsewhere = [place for place in places if not any(together(place.path, duty.place) for duty in self.duties)]
        return elsewhere + 3 * [place for place in elsewhere if mentions(told, name_of(place.path))]

    def _pastime(self, start: int, end: int) -> Block:
        options = []
        for place in self._open_outings(start, min(end, start + 90)):
            phrase = next((phrase for cue, phrase in _PASTIMES.items() if cue.is_in(place.path)), None)
            if place.outdoors and _DAYLIGHT.covers(start, min(end - start, 90)):
                phrase = "strolling in {place}"
            if phrase and (end - start <= 150 or not phrase.startswith("shopping")):
                options.append(Block(start, end, self.say(phrase, place=name_of(place.path)), place.path))
        if options and self.context.chance(0.75):
            return self.context.pick(options)
        return Block(start, end, self.say("relaxing at home"), self.home)

    def replan_for(self, reason: Reason) -> None:
        """Changes the plan for something seen or whispered."""
        say, source = self.say, reason.source
        named = next(iter(places_in(reason.text, [place.path for place in self.question.places])), None)
        if isinstance(source, Whispered):
            self._follow_instruction(source.words, named)
        elif isinstance(source, Announced):
            self._follow_instruction(source.words, named if Cue.SUMMONS.is_in(reason.text) else None)
        elif named and self._is_a_warning(reason):
            if say.read("making the {thing} safe", reason.text):
                since = self.question.since
                self.book(Block(since, since + 30, say("clearing up the damage"), named))
            else:
                self._keep_away_from(named)

    def _is_a_warning(self, reason: Reason) -> bool:
        was_turned_away = isinstance(reason.source, OwnDoing)
        has_fled = self.say.read("getting away from the {thing}", reason.text) is not None
        return Cue.DANGER.is_in(reason.text) or was_turned_away or has_fled

    def _keep_away_from(self, place: str) -> None:
        """For two hours."""
        since = self.question.since
        until = since + 120
        refuge = self.home
        if together(place, self.home):
            refuge = next((outing.path for outing in self._open_outings(since, since + 60)), self.home)
        away = self.say("keeping away from {place}", place=name_of(place))
        for block in list(self.blocks):
            if together(block.place, place) and block.end > since and block.start < until:
                self.book(Block(max(since, block.start), min(block.end, until), away, refuge))

    def _follow_instruction(self, text: str, place: str | None) -> None:
        question = self.question
        if Cue.CALLED_OFF.is_in(text):
            for block in list(self.blocks):
                is_meant = is_at_an_event(block) or not block.fixed
                is_warned_of = Cue.KEEP_AWAY.is_in(text) and content_words(block.activity) & content_words(text)
                if block.end > question.since and is_meant and (is_warned_of or calls_off(text, block.activity)):
                    self.book(
                        Block(max(block.start, question.since), block.end, self.say("relaxing at home"), self.home)
                    )
        elif event := event_in(text, question.now, question.calendar, question.places):
            self.book(replace(event, activity=self.say("attending {what}", what=event.activity)))
        elif search := self._search_for(text, question.since, question.since + 60):
            self.book(search)
        elif place:
            start = times_in(text)[0]
            start = question.since if start is None else next_at(start, question.since)
            if next(known for known in question.places if known.path == place).is_open(start, start + 60):
                self.book(Block(start, start + 60, self.say("visiting {place}", place=name_of(place)), place))

    def rescue_meals(self) -> None:
        """A meal that a replan has pushed out is eaten in the next stretch that is free."""
        for lost in self.question.current:
            if not meals_in(lost.activity) or lost.start < self.question.since:
                continue
            kept = [block for block in self.blocks if block.activity == lost.activity and overlap(block, lost)]
            if sum(block.end - block.start for block in kept) >= 30:
                continue
            later = [block for block in self.blocks if block.start >= lost.start and block not in kept]
            if free := next(filter(_has_room_for_a_meal, later), None):
                for piece in kept:
                    self.book(replace(piece, activity=self.say("relaxing at home"), place=self.home))
                self.book(Block(free.start, min(free.end, free.start + _SHORTEST_BLOCK), lost.activity, self.home))

    def close_gaps(self) -> None:
        """Gives what is left to a neighbouring block, or to time at home."""
        for start, end in self.gaps():
            if block := self._neighbour_to_stretch(start, end):
                self.book(replace(block, start=min(start, block.start), end=max(end, block.end)))
            else:
                self.book(Block(start, end, self.say(AT_HOME), self.home))

    def _neighbour_to_stretch(self, start: int, end: int) -> Block | None:
        """One at home that is no meal or, for a short gap, whichever comes before it."""
        beside = [block for block in self.blocks if not block.fixed and (block.end == start or block.start == end)]
        for block in beside:
            if block.place == self.home and not meals_in(block.activity):
                return block
        if end - start < _SHORTEST_BLOCK:
            return next((block for block in beside if block.end == start), None)
        return None


def _has_room_for_a_meal(block: Block) -> bool:
    return block.end - block.start >= 30 and not block.fixed and not is_at_an_event(block)


def _project(me: Me) -> str | None:
    """What they are working on. A sentence with a time in it is about an event instead."""
    for sentence in sentences(me.currently):
        for language in languages():
            if (project := language.project_in(sentence)) and times_in(sentence)[0] is None:
                return project
    return None


def _public_sites(me: Me, places: Sequence[KnownPlace]) -> list[KnownPlace]:
    """Those that are nobody's home."""
    return [
        place for place in sites(places) if (place.hours or not place.lived_in) and not is_within(me.home, place.path)
    ]
