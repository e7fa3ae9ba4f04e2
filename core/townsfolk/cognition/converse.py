"""Conversing: turn by turn, each line from its speaker's own memory, until one of them ends it."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.act import begin, obstacle, taken_tiles
from townsfolk.cognition.question import (
    TEXT,
    YES_OR_NO,
    Question,
    Schema,
    Unfit,
    ask,
    basics,
    paragraphs,
    record,
    section,
    shorten,
)
from townsfolk.cognition.recap import recap, transcript
from townsfolk.cognition.viewpoint import KnownPlace, at_place, known_places
from townsfolk.engine import events
from townsfolk.engine.records import Action, Block, Commitment, Line, walking_time
from townsfolk.engine.state import LONG_AGO, Agent, Conversation
from townsfolk.engine.town import Town
from townsfolk.memory.records import Memory, Recalled, Source
from townsfolk.scenario.prose import mentions
from townsfolk.scenario.tiles import Tile
from townsfolk.scenario.times import clock
from townsfolk.scenario.tree import lineage, name_of
from townsfolk.world.paths import distance
from townsfolk.world.sight import in_view

_ARMS_LENGTH = 2
_SHORTEST_TALK = 5
_FAREWELL = re.compile(
    r"\b(good ?bye|bye|see you|farewell|good ?night|take care|(must|have to|got to) (go|run|dash)|leave me)\b", re.I
)


class Speech(BaseModel):
    reply: str
    conversation_over: bool = False


@dataclass(frozen=True, kw_only=True)
class LineQuestion(Question[Speech, Speech]):
    """`earlier` is what the speaker kept of its last talks with this partner."""

    kind = "line"
    answer_type = Speech
    max_tokens = 200
    temperature = 0.8

    conversation: int
    partner: str
    acquainted: bool
    where: str
    was_doing: str
    lines: tuple[Line, ...]
    lines_left: int
    earlier: tuple[Memory, ...]
    commitments: tuple[Commitment, ...]
    appointment: Block | None
    places: tuple[KnownPlace, ...]

    def prompt(self) -> str:
        partner, due = self.partner, self.appointment
        scene = (
            f"{self.date_and_time()} You were {self.was_doing}, and now you are talking with {partner} {self.where}."
        )
        if not self.acquainted:
            scene += " You have not met before."
        if due:
            scene += f" You are due at {name_of(due.place)} at {clock(due.start)}."
        if not self.lines:
            task = f"You speak first. Greet {partner}, and share your news or ask something."
        elif self.lines_left <= 2 or (due and len(self.lines) > 2):
            task = f"It is time to go. Respond to what {partner} said, and say goodbye."
        else:
            task = (
                f"Write your next line. Respond to what {partner} said, and share your news if they have not heard it."
            )
        engagements = [f"every day {duty.time}: {duty.activity}" for duty in self.me.routine]
        engagements += [f"{self.calendar.day_name(c.start)} {clock(c.start)}: {c.what}" for c in self.commitments]
        last_talk = (f"{self.calendar.day_name(m.time)} {clock(m.time)}: {m.text}" for m in self.earlier[-1:])
        return paragraphs(
            self.remembered(),
            section("Your engagements", engagements),
            section("Your last talk", last_talk),
            scene,
            transcript(self.lines, self.me.name),
            f"You are {self.me.name}, not {partner}, and speak only of your own life as yours."
            f' {task} Keep it to one or two sentences. Use this form: {{"reply": "<what you say to {partner}>", '
            '"conversation_over": <true or false>}',
        )

    def schema(self) -> Schema:
        return record(reply=TEXT, conversation_over=YES_OR_NO)

    def check(self, answer: Speech) -> Speech:
        own, other = (
            f"(?:{re.escape(name)}|{re.escape(name.split()[0])})(?: \\(you\\))?:"
            for name in (self.me.name, self.partner)
        )
        # Nobody speaks for their partner.
        said = re.split(rf"\s{other}", re.sub(rf"^\s*{own}", "", answer.reply))[0]
        said = shorten(re.sub(r'^["“]([^"“”]*)["”]$', r"\1", said.strip()), 600)
        said = re.sub(r"(?<=\w') (?=(s|t|m|ve|re|ll|d)\b)", "", re.sub(r",$", ".", said))
        if not wording.has_words(re.sub(r"\[.*?\]|<what you.*?>", "", said)):
            raise Unfit('"reply" must hold what you say aloud.')
        if any(len(said) > 20 and SequenceMatcher(None, said, line.text).ratio() > 0.9 for line in self.lines):
            raise Unfit("That has been said already. Say something else, or say goodbye.")
        # Small models call every line the last. Early on, or after a question, the words must bear it out.
        may_end = (len(self.lines) >= _SHORTEST_TALK or bool(self.me.language)) and not said.endswith(("?", "？"))
        parts = bool(self.lines) and (may_end or bool(_FAREWELL.search(said)))
        return Speech(reply=said, conversation_over=answer.conversation_over and parts)

    def fallback(self) -> Speech:
        return Speech(reply="", conversation_over=True)

    def apply(self, town: Town, agent: Agent, outcome: Speech) -> None:
        talk = town.state.conversations.get(self.conversation)
        if talk is None:
            return  # Something interrupted it.
        partner = town.state.agents[self.partner]
        if outcome.reply:
            for speaker in (agent, partner):
                _face(town, speaker, talk)
            _say(town, talk, agent, partner, outcome.reply)
        if (
            outcome.conversation_over
            or self.lines_left <= 1
            or not all(_may_stay(town, one, talk.place) for one in (agent, partner))
        ):
            end_talk(town, talk)
        else:
            _ask_line(town, talk, partner, agent, town.settings.quick_thought)


def is_free(town: Town, agent: Agent) -> bool:
    """Awake, not on the way to bed, and neither talking nor dealing with something."""
    up = agent.awake and agent.day is not None and town.now < agent.day.sleeps
    return up and agent.conversation is None and not (agent.reaction and town.now < agent.reaction.end)


def next_appointment(town: Town, agent: Agent) -> Block | None:
    """A fixed block elsewhere that starts soon, or that has only just started without them."""
    site = town.world.sites.get(town.place_of(agent))
    soon = (block for block in agent.day.blocks if abs(block.start - town.now) <= 15) if agent.day else ()
    return next((block for block in soon if block.fixed and town.world.sites[block.place] != site), None)


def approach(town: Town, agent: Agent, partner: Agent) -> None:
    """Both stop, and the one who chose to talk catches up. Nothing comes of it if either is no longer free."""
    place, settings = town.place_of(partner), town.settings
    if not all(is_free(town, one) and _may_stay(town, one, place) for one in (agent, partner)):
        return
    path = _way_to(town, agent, town.tile_of(partner))
    walk = walking_time(path, settings.walking_speed)
    if walk > settings.catch_up or town.now - agent.talked_at.get(partner.name, LONG_AGO) < settings.talk_cooldown:
        return
    town.emit(events.TalkBegan(town.state.talks + 1, (agent.name, partner.name), place))
    talk = town.state.conversations[town.state.talks]
    _face(town, partner, talk)
    if walk:
        going = f"going over to {partner.name}"
        begin(town, agent, Action("walk", town.now, going, "", "👋", place, path, step=agent.action.step))
    else:
        _face(town, agent, talk)
    _ask_line(town, talk, agent, partner, max(settings.quick_thought, walk))


def arrive(town: Town, agent: Agent) -> None:
    """One who was catching up with a partner has reached them."""
    if agent.conversation is not None and town.now >= agent.action.arrival(town.settings.walking_speed):
        _face(town, agent, town.state.conversations[agent.conversation])


def end_talk(town: Town, talk: Conversation) -> None:
    town.emit(events.TalkEnded(talk.id, talk.speakers))
    if talk.lines:
        for name in talk.speakers:
            recap(town, town.state.agents[name], talk)


def _way_to(town: Town, agent: Agent, goal: Tile) -> tuple[Tile, ...]:
    here, world = town.tile_of(agent), town.world
    place = world.place_at(goal)
    if here != goal and world.place_at(here) == place and in_view(world, here, goal, _ARMS_LENGTH):
        return (here,)
    taken = taken_tiles(town, agent) | {goal}
    around = [(goal[0] + dx, goal[1] + dy) for dx in (-1, 1, 0) for dy in (0, 1, -1)]
    width, height = world.size
    beside = [
        (x, y)
        for x, y in around
        if 0 <= x < width and 0 <= y < height and town.paths.reachable[y, x] and world.place_at((x, y)) == place
    ]
    spot = min(beside, key=lambda tile: (tile in taken, distance(tile, goal), distance(tile, here)), default=goal)
    return town.paths.route(here, spot)


def _may_stay(town: Town, agent: Agent, place: str) -> bool:
    """Whether there is time for one more line before bed, or before the place closes."""
    then = town.now + town.settings.quick_thought
    awake = agent.day is not None and then <= agent.day.sleeps
    return awake and not any(obstacle(town, agent, place, minute) for minute in (town.now, then))


def _face(town: Town, agent: Agent, talk: Conversation) -> None:
    activity = f"talking with {' and '.join(name for name in talk.speakers if name != agent.name)}"
    if (agent.action.kind, agent.action.activity) != ("talk", activity):
        tile, step = town.tile_of(agent), agent.action.step
        begin(town, agent, Action("talk", town.now, activity, activity, "💬", talk.place, (tile,), step=step))


def _ask_line(town: Town, talk: Conversation, speaker: Agent, partner: Agent, takes: int) -> None:
    question = LineQuestion(
        **basics(town, speaker),
        memories=_recall_for_line(town, talk, speaker, partner),
        conversation=talk.id,
        partner=partner.name,
        acquainted=partner.name in speaker.acquaintances,
        where=at_place(town, talk.place),
        was_doing=speaker.action.step.activity if speaker.action.step else "passing by",
        lines=tuple(talk.lines),
        lines_left=town.settings.line_limit - len(talk.lines),
        earlier=tuple(speaker.recaps.get(partner.name, [])[-6:]),
        commitments=tuple(commitment for commitment in speaker.commitments if commitment.end > town.now),
        appointment=next_appointment(town, speaker),
        places=known_places(town, speaker),
    )
    ask(town, question, takes)


def _recall_for_line(town: Town, talk: Conversation, speaker: Agent, partner: Agent) -> tuple[Recalled, ...]:
    """On the speaker's own news, on the partner, and on the last line."""
    heard, each = {line.id for line in talk.lines}, town.settings.retrieved
    news = town.recall(
        speaker,
        [f"News and plans that {speaker.name} wants to tell people"],
        each,
        lambda memory: memory.source.subject == partner.name or not _could_be_news(memory),
    )
    taken = {item.text for item in news}

    def is_no_use(memory: Memory) -> bool:
        # This talk's lines are in the prompt already, and nobody recites a whole day's plan.
        return (
            memory.text in taken or memory.source.line in heard or (memory.kind == "plan" and not memory.source.detail)
        )

    return news + town.recall(
        speaker, [partner.name, *(line.text for line in talk.lines[-1:])], each // 2 + 1, is_no_use
    )


def _could_be_news(memory: Memory) -> bool:
    """What one brought to the story, was told, or saw happen to an object. Daily sights would crowd these out."""
    source = memory.source
    if source.how == "seen":
        return "/" in source.subject
    return source.how in ("heard", "whispered") or source.detail in ("currently", "memories")


def _say(town: Town, talk: Conversation, speaker: Agent, partner: Agent, text: str) -> None:
    world, tile = town.world, town.tile_of(speaker)
    bystanders = [
        other
        for other in town.state.agents.values()
        if other.awake
        and other.conversation is None
        and in_view(world, tile, town.tile_of(other), town.settings.earshot)
    ]
    listeners = [partner, *bystanders]
    line = Line(
        town.state.lines + 1, talk.id, town.now, speaker.name, tuple(o.name for o in listeners), talk.place, text
    )
    town.emit(events.Said(line))
    named = [
        path
        for path, site in world.sites.items()
        if path == site and mentions(text, name_of(path).removeprefix("The "))
    ]
    for listener in listeners:
        source = Source("heard", speaker.name, "" if listener is partner else "overheard", line.id)
        town.remember(listener, "conversation", f'{speaker.name} said to {partner.name}: "{text}"', source)
        if new := dict.fromkeys(path for site in named for path in lineage(site) if path not in listener.places):
            town.emit(events.PlacesLearned(listener.name, tuple(new)))
