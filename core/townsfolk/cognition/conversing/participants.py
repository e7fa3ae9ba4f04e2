"""Who is in a talk: how it gathers, who joins and leaves, who hears each line, and whose turn it is."""

from dataclasses import replace

from townsfolk.cognition.acts.state import is_avoiding
from townsfolk.cognition.conversing.meeting import face, go_over, has_room_for, is_free, may_stay, meetings_here, way_to
from townsfolk.cognition.conversing.recap import recap
from townsfolk.cognition.conversing.secrecy import guarded
from townsfolk.cognition.conversing.state import ConversingState, EndedTalk
from townsfolk.cognition.planning.reconsidering import pass_over
from townsfolk.cognition.planning.state import day_of
from townsfolk.cognition.reacting.state import Heeded, LeftUnanswered, ReactingState, Words
from townsfolk.cognition.remembering.context import FOR_A_LINE
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine import events
from townsfolk.engine.records import Line, walking_time
from townsfolk.engine.state import LONG_AGO, Agent, Conversation
from townsfolk.engine.town import Town
from townsfolk.language.prose import mentions
from townsfolk.language.punctuation import has_question_mark
from townsfolk.memory.sources import Heard
from townsfolk.place_paths import is_within, lineage
from townsfolk.world.sight import in_view


def gather(town: Town, agent: Agent, partner: Agent, reason: str, *, on_purpose: bool) -> Conversation | None:
    """Both stop, and the one who chose to talk catches up. Nothing comes of it if either is no longer free.

    One who has come `on_purpose` is not put off by the walk, a duty, or having talked with them lately.
    """
    place, settings = town.place_of(partner), town.settings
    if agent.conversation is not None or not is_free(town, partner) or is_avoiding(partner, agent.name, town.now):
        return None
    both = agent, partner
    if not all(may_stay(town, one, place) for one in both) or not has_room_for(town, both, place):
        return None
    path = way_to(town, agent, town.tile_of(partner))
    is_too_far = walking_time(path, settings.walking_speed) > settings.catch_up
    is_held_back = not is_free(town, agent) or _would_leave_a_post(town, agent, place)
    if not on_purpose and (is_too_far or is_held_back or has_talked_lately(town, agent, partner.name)):
        return None
    talk = begin_talk(town, agent, partner, reason)
    face(town, partner, talk)
    go_over(town, agent, partner, talk, path)
    return talk


def _would_leave_a_post(town: Town, agent: Agent, place: str) -> bool:
    """Nobody leaves a duty or an appointment to run after someone."""
    day = day_of(agent)
    block = day.block_at(town.now) if day else None
    if block is None or not block.fixed:
        return False
    return is_within(town.place_of(agent), block.place) and not is_within(place, block.place)


def has_talked_lately(town: Town, agent: Agent, name: str) -> bool:
    """Whether it is too soon for these two to talk again. At a gathering, which is for talk, that is not for long."""
    settings, since = town.settings, town.now - ConversingState.of(agent).last_talked_with(name)
    return since < settings.talk_cooldown and (since < settings.reconsider_after or not meetings_here(town, agent))


def begin_talk(town: Town, agent: Agent, partner: Agent, reason: str = "") -> Conversation:
    """Returns the new conversation, which is where the partner is."""
    town.emit(events.TalkBegan(town.state.talks + 1, (agent.name, partner.name), town.place_of(partner), reason))
    return town.state.conversations[town.state.talks]


def may_join(town: Town, agent: Agent, talk: Conversation, *, on_purpose: bool = False) -> bool:
    """There is room, and time for more than goodbye. Nobody comes back to a talk that they have left."""
    settings = town.settings
    if talk.has_lines_to_recite or max(len(talk.speakers), len(talk.joined)) >= settings.company:
        return False
    if agent.name in talk.joined or any(agent.name in (line.speaker, *line.hearers) for line in talk.lines):
        return False
    if any(is_avoiding(town.state.agents[name], agent.name, town.now) for name in talk.speakers):
        return False
    is_ready = agent.conversation is None if on_purpose else is_free(town, agent) and is_rested(town, agent)
    return is_ready and may_stay(town, agent, talk.place)


def is_rested(town: Town, agent: Agent) -> bool:
    """Whether its last talk, with anyone, was long enough ago."""
    last_talk = max(ConversingState.of(agent).talked_at.values(), default=LONG_AGO)
    return town.now - last_talk >= town.settings.talk_rest


def join(town: Town, agent: Agent, talk: Conversation, reason: str = "") -> None:
    """From where they stand, if they can still be heard there."""
    tile, radius = town.tile_of(agent), town.settings.sight_radius
    if any(in_view(town.world, tile, town.tile_of(town.state.agents[name]), radius) for name in talk.speakers):
        town.emit(events.Joined(talk.id, agent.name, reason))
        face(town, agent, talk)
        _leave_to_the_recap(town, agent, talk)


def _leave_to_the_recap(town: Town, agent: Agent, talk: Conversation) -> None:
    """What it overheard of the talk is now part of its own, and need not be weighed up apart."""
    lines, unheeded = talk.heard_by(agent.name), ReactingState.of(agent).unheeded
    if unheeded and {words.text for words in unheeded} <= {line.text for line in lines}:
        town.emit(Heeded(agent.name))
    pass_over(town, agent, [line.text for line in lines])


def part(town: Town, agent: Agent) -> None:
    """When one of the last two leaves, the talk is over."""
    assert agent.conversation
    talk = town.state.conversations[agent.conversation]
    leaving = (agent.name,) if len(talk.speakers) > 2 else talk.speakers
    town.emit(events.Parted(talk.id, agent.name) if len(leaving) == 1 else events.TalkEnded(talk.id, leaving))
    for name in leaving:
        town.drop_questions(town.state.agents[name], *FOR_A_LINE)
        recap(town, town.state.agents[name], EndedTalk(talk.place, talk.heard_by(name)))
        if town.settings.acts and (lines := _unanswered(talk, name)):
            words = (Words(one.speaker, one.text, one.time, one.act, to=one.listeners[0]) for one in lines)
            town.emit(LeftUnanswered(name, tuple(words)))


def _unanswered(talk: Conversation, name: str) -> tuple[Line, ...]:
    """What it has had no chance to act on: a talk that was all written for it, or a last line that came with an act."""
    lines = talk.heard_by(name)
    if talk.script and len(talk.lines) <= talk.script.length:
        return lines
    return tuple(line for line in lines[-1:] if line.act and line.speaker != name)


def next_speaker(talk: Conversation) -> str:
    """Whoever has just been asked something by name, or else whoever has been silent longest."""
    last = talk.lines[-1] if talk.lines else None
    spoke_at = {line.speaker: line.id for line in talk.lines}
    waiting = [name for name in talk.speakers if not last or name != last.speaker]
    question = last.text if last and has_question_mark(last.text) else ""
    asked = [name for name in waiting if mentions(question, name.split()[0])]
    silent = [name for name in waiting if name not in spoke_at]
    if len(asked) == 1 and not silent:
        return asked[0]
    return min(waiting, key=lambda name: spoke_at.get(name, 0))


def bystanders(town: Town, speaker: Agent) -> list[Agent]:
    """Those who would overhear. One who is in another talk is not listening."""
    world, tile, earshot = town.world, town.tile_of(speaker), town.settings.earshot
    return [
        other
        for other in town.crowd.near(tile)
        if other.awake and other.conversation is None and in_view(world, tile, town.tile_of(other), earshot)
    ]


def within_call(town: Town, speaker: Agent) -> list[Agent]:
    """Those who would hear a raised voice: all who are awake in the same building, or in view."""
    site = town.world.sites.get(town.place_of(speaker))
    awake = (other for other in town.state.agents.values() if other.awake and other is not speaker)
    return [one for one in awake if town.sees(speaker, one) or (site and is_within(town.place_of(one), site))]


def call_out(town: Town, speaker: Agent, text: str, is_a_lie: bool | None) -> None:
    """A line by itself, to all within call."""
    listeners, state = tuple(other.name for other in within_call(town, speaker)), town.state
    line = Line(state.lines + 1, state.talks + 1, town.now, speaker.name, listeners, town.place_of(speaker), text, 0)
    _speak(town, replace(line, is_a_lie=is_a_lie, called=True), in_confidence=False)


def say(
    town: Town,
    talk: Conversation,
    speaker: Agent,
    text: str,
    to: str | None = None,
    *,
    in_confidence: bool | None = None,
    is_a_lie: bool | None = None,
    act: str = "",
    called: bool = False,
) -> None:
    """Speaks a line. All who hear it remember it, and learn of any place that it names.

    A mind says whether it speaks `in_confidence`. A line that the user wrote does if it tells a secret to a confidant.
    """
    names = sorted((name for name in talk.speakers if name != speaker.name), key=lambda name: name != to)
    for name in talk.speakers:
        face(town, town.state.agents[name], talk)
    others = within_call(town, speaker) if called else bystanders(town, speaker)
    heard_by = tuple(dict.fromkeys([*names, *(other.name for other in others)]))
    line = Line(town.state.lines + 1, talk.id, town.now, speaker.name, heard_by, talk.place, text, len(names))
    confides = in_confidence
    if confides is None:
        confides = any(secret.may_confide and secret.is_told_in(text) for secret in guarded(town, speaker, names))
    _speak(town, replace(line, act=act, is_a_lie=is_a_lie, called=called), in_confidence=confides and not called)


def _speak(town: Town, line: Line, *, in_confidence: bool) -> None:
    town.emit(events.Said(line))
    say = phrases(town)
    blanks = {"name": line.speaker, "others": say.listed(line.hearers), "words": line.text}
    if line.called:
        said = say('{name} called out: "{words}"', **blanks)
    elif in_confidence:
        said = say('{name} said to {others} in confidence: "{words}"', **blanks)
    else:
        said = say('{name} said to {others}: "{words}"', **blanks)
    named = town.world.sites_named_in(line.text)
    for listener in (town.state.agents[name] for name in line.listeners):
        overheard = listener.name not in line.hearers
        source = Heard(line.speaker, line.text, line.id, line.hearers, overheard, in_confidence, line.called)
        town.remember(listener, "conversation", said, source)
        if new := dict.fromkeys(path for site in named for path in lineage(site) if path not in listener.places):
            town.emit(events.PlacesLearned(listener.name, tuple(new)))
