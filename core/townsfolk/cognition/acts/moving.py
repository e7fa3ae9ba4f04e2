"""The acts that take an agent somewhere: going, avoiding, seeking and following."""

from functools import partial

from townsfolk.cognition.acting.actions import is_taken
from townsfolk.cognition.acting.state import Reacted, reaction_at
from townsfolk.cognition.acts.attempt import Attempt
from townsfolk.cognition.acts.state import SEARCH, ActsState, Pursuit, PursuitChanged, Shunned
from townsfolk.cognition.planning.state import ReplanRequested
from townsfolk.cognition.viewpoint import known_places, sites
from townsfolk.engine.records import Step, walking_time
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.place_paths import is_within, name_of


def send_on_errand(town: Town, agent: Agent, activity: str, seen: str, emoji: str, place: str, stay: int) -> None:
    """It goes there ahead of its plan. The minutes of its `stay` count from getting there."""
    here = town.tile_of(agent)
    way = town.paths.route(here, town.paths.spot(place, None, here, partial(is_taken, town, agent)))
    end = town.now + walking_time(way, town.settings.walking_speed) + stay
    town.emit(Reacted(agent.name, Step(town.now, end, activity, seen, emoji, place, everyday=True, errand=True)))


def drop_pursuit(town: Town, agent: Agent) -> None:
    """If it has one."""
    if ActsState.of(agent).pursuit:
        town.drop_questions(agent, SEARCH)
        town.emit(PursuitChanged(agent.name, None))


class _Moving(Attempt):
    leaves = True

    def obstacle(self) -> str | None:
        reaction = reaction_at(self.agent, self.town.now)
        if reaction and reaction.staged:
            return self.say("{name} could not break off {doing}.", name=self.name, doing=reaction.activity)
        return None

    def set_off(self, activity: str, seen: str, emoji: str, place: str) -> None:
        """What it does after a while there is for its new plan to say."""
        drop_pursuit(self.town, self.agent)
        send_on_errand(self.town, self.agent, activity, seen, emoji, place, self.town.settings.longest_step)
        self.town.emit(ReplanRequested(self.name, self.say.joined(self.reason, self.told())))

    def pursue(self, *, follows: bool) -> None:
        drop_pursuit(self.town, self.agent)
        until = self.town.now + self.town.settings.pursue_for
        self.town.emit(PursuitChanged(self.name, Pursuit(self.act.person, self.reason, until, follows)))


class Going(_Moving, kind="go"):
    """Whether it is let in, it finds out at the door."""

    is_striking = False

    def told(self) -> str:
        return self.say("{name} left for {place}.", name=self.name, place=name_of(self.act.place))

    def carry_out(self) -> None:
        is_home = is_within(self.town.personas[self.name].home, self.act.place)
        doing = self.say("spending time at home" if is_home else "visiting {place}", place=name_of(self.act.place))
        self.set_off(doing, self.say("looking about"), "🏃", self.act.place)


class Avoiding(_Moving, kind="avoid"):
    """It walks out, and for a while will have no word with that person."""

    def told(self) -> str:
        return self.say("{name} walked out on {other}.", name=self.name, other=self.act.person)

    def carry_out(self) -> None:
        town = self.town
        town.emit(Shunned(self.name, self.act.person, town.now + town.settings.avoid_for))
        doing = self.say("keeping away from {place}", place=self.act.person)
        self.set_off(doing, self.say("standing still"), "😠", self._refuge())

    def _refuge(self) -> str:
        """Its own room or, if that is where it is, the open air or anywhere else that is open."""
        town, home = self.town, self.town.personas[self.name].home
        here = town.place_of(self.agent)
        if not is_within(here, home):
            return home
        others = [place for place in sites(known_places(town, self.agent)) if not is_within(here, place.path)]
        others = [place for place in others if place.is_open(town.now, town.now + 60)]
        return min(others, key=lambda place: (not place.outdoors, place.lived_in)).path if others else ""


class Seeking(_Moving, kind="seek"):
    """`pursuing.py` does the rest."""

    is_striking = False

    def told(self) -> str:
        return self.say("{name} went to look for {other}.", name=self.name, other=self.act.person)

    def carry_out(self) -> None:
        self.pursue(follows=False)


class Following(_Moving, kind="follow"):
    """One who has only just left can still be followed. `pursuing.py` does the rest."""

    def obstacle(self) -> str | None:
        other = self.town.state.agents.get(self.act.person)
        has_only_just_left = other and self.town.now - other.action.start <= 2 * self.town.settings.quick_thought
        return super().obstacle() or (None if has_only_just_left else self.absence())

    def told(self) -> str:
        return self.say("{name} followed {other}.", name=self.name, other=self.act.person)

    def carry_out(self) -> None:
        self.pursue(follows=True)
