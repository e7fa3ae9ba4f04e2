"""What an agent stops to weigh up, of all that it sees and hears. One reaction is pending at most."""

from townsfolk.cognition.acts.options import is_the_occasion_for
from townsfolk.cognition.acts.state import KNOCK, errand_of, is_avoiding
from townsfolk.cognition.conversing import meeting, participants
from townsfolk.cognition.conversing.authored_talk import is_reciting
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.feeling.state import feeling_of
from townsfolk.cognition.perceiving.percept import Percept
from townsfolk.cognition.planning.state import day_of
from townsfolk.cognition.reacting.occasion import Occasion
from townsfolk.cognition.reacting.reaction import TALKING, ask_about
from townsfolk.cognition.reacting.state import Heeded, ReactingState, Words
from townsfolk.cognition.remembering.context import FOR_A_REACTION
from townsfolk.cognition.viewpoint import at_place, phrases
from townsfolk.engine.state import Agent, Conversation
from townsfolk.engine.town import Town
from townsfolk.memory.sources import SawAct, SawObject, SawThing

_STALE_AFTER = 60
"""Minutes after which words are too old to act on."""


class Reacting(Faculty):
    """A change goes first, then words, then the nearest people, and last a chance to do a designer's own act."""

    def notice(self, town: Town, agent: Agent, percepts: list[Percept]) -> None:
        if agent.played or day_of(agent) is None or agent.awaits(*FOR_A_REACTION) or is_reciting(town, agent):
            return
        occasion = (
            _a_change(town, agent) or _words(town, agent) or _people(town, agent, percepts) or _a_chance(town, agent)
        )
        if occasion:
            if occasion.words:
                town.emit(Heeded(agent.name))
            ask_about(town, agent, occasion)

    def think(self, town: Town, agent: Agent) -> None:
        if town.state.started:
            self.notice(town, agent, [])

    def next_look(self, town: Town, agent: Agent) -> int | None:
        is_listening = town.settings.acts and agent.awake and not agent.played and _unheeded(town, agent)
        return town.now + 1 if is_listening and agent.conversation is None else None


def _a_change(town: Town, agent: Agent) -> Occasion | None:
    """One that it has just seen, perhaps while its mind was on something else. Its own doing is no news."""
    considered, objects = ReactingState.of(agent).last_considered, town.state.objects
    for memory in agent.stream.since(town.now - town.settings.short_thought):
        source = memory.source
        if isinstance(source, SawObject) and source.object in objects and considered(source.object) < memory.time:
            if objects[source.object].by != agent.name:
                return Occasion((Percept(source.object, source.state, memory.text, is_person=False, is_new=True),))
        elif isinstance(source, SawThing) and town.settings.acts and agent.conversation is None:
            is_still_there = source.thing in town.state.lying[source.at]
            if is_still_there and considered(subject := f"{source.at}/{source.thing}") < memory.time:
                found = Percept(subject, source.thing, memory.text, is_person=False, is_new=True)
                return Occasion((found,), is_a_chance=True)
        elif isinstance(source, SawAct) and source.act == KNOCK and considered(source.by) < memory.time:
            is_still_there = source.by in town.state.agents
            if is_still_there and agent.conversation is None:
                return Occasion((Percept(source.by, KNOCK, memory.text, is_person=True, is_new=True),), caller=True)
    return None


def _unheeded(town: Town, agent: Agent) -> list[Words]:
    return [words for words in ReactingState.of(agent).unheeded if town.now - words.time < _STALE_AFTER]


def _words(town: Town, agent: Agent) -> Occasion | None:
    """A talk that it could join is weighed up once. Beyond that, it listens until it hears no more, or is startled."""
    heard = _unheeded(town, agent) if agent.conversation is None and agent.awake else []
    last = next((words for words in reversed(heard) if words.speaker != agent.name), heard[-1] if heard else None)
    if last is None:
        return None
    speaker = town.state.agents.get(last.speaker)
    talk = town.state.conversations.get(speaker.conversation or 0) if speaker else None
    joinable = talk.id if talk and last.time == town.now and _might_join(town, agent, talk) else None
    is_startling = any(words.called for words in heard) or bool(talk and talk.lines and talk.lines[-1].act)
    has_listened_long = town.now - heard[0].time >= town.settings.listen_for
    has_heard_enough = is_startling or has_listened_long or not _may_hear_more(town, agent, heard)
    if not joinable and not (has_heard_enough and town.settings.acts):
        return None
    text = phrases(town)('{name} said: "{words}"', name=last.speaker, words=last.text)
    other = last.to if last.speaker == agent.name else last.speaker
    return Occasion((Percept(other, TALKING, text, is_person=True, is_new=True),), tuple(heard), joinable)


def _may_hear_more(town: Town, agent: Agent, heard: list[Words]) -> bool:
    """Someone whom it has heard is still talking, and in sight."""
    speakers = (town.state.agents.get(name) for words in heard for name in (words.speaker, words.to))
    return any(one and one.conversation is not None and town.sees(agent, one) for one in speakers)


def _might_join(town: Town, agent: Agent, talk: Conversation) -> bool:
    """It could, the talk is no more than half over, and it has not chosen to keep out. Nobody joins in passing."""
    if agent.action.kind == "walk" or not talk.lines or 2 * len(talk.lines) > town.settings.line_limit:
        return False
    people = (*talk.speakers, *(line.speaker for line in talk.lines))
    has_kept_out = max(map(ReactingState.of(agent).last_considered, people)) >= talk.lines[0].time
    return not has_kept_out and participants.may_join(town, agent, talk)


def _people(town: Town, agent: Agent, percepts: list[Percept]) -> Occasion | None:
    people = [
        percept for percept in percepts if percept.is_person and _is_worth_a_thought(town, agent, percept.subject)
    ]
    return Occasion(tuple(people[: town.settings.weigh_at_once])) if people else None


def _is_worth_a_thought(town: Town, agent: Agent, name: str) -> bool:
    """They could talk, and it is rested or on an errand. One who is disliked always is, to be walked out on."""
    other = town.state.agents[name]
    is_too_soon = town.now - ReactingState.of(agent).last_considered(name) < town.settings.reconsider_after
    if is_too_soon or not meeting.is_free(town, agent):
        return False
    is_disliked = feeling_of(agent, name).liking < 0 or is_avoiding(agent, name, town.now)
    if is_disliked and town.settings.acts and other.awake:
        return True
    is_ready = participants.is_rested(town, agent) and not participants.has_talked_lately(town, agent, name)
    return (is_ready or bool(errand_of(agent, town.now))) and meeting.is_free(town, other)


def _a_chance(town: Town, agent: Agent) -> Occasion | None:
    """Own acts that belong to this place or to an object in it. Any other is offered with a line or a reaction."""
    acts = [act for act in town.scenario.acts if act.when.place or act.when.object] if town.settings.acts else []
    if not acts or agent.action.kind != "step" or not meeting.is_free(town, agent):
        return None
    considered, say = ReactingState.of(agent).last_considered, phrases(town)
    fresh = (act for act in acts if town.now - considered(act.name) >= town.settings.familiar_for)
    where = at_place(town, town.place_of(agent))
    possible = [act.name for act in fresh if is_the_occasion_for(town, agent, act)]
    text = say("Here, {where}, one can {acts}.", where=where, acts=say("; ").join(possible))
    percepts = tuple(Percept(name, "", text, is_person=False, is_new=True) for name in possible)
    return Occasion(percepts, is_a_chance=True) if percepts else None
