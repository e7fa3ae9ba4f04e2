"""The acts that are possible for an agent there and then, as choices for a mind."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from townsfolk.cognition.acts.state import ActsState
from townsfolk.cognition.feeling.state import FeelingState
from townsfolk.cognition.question import WHOLE, Schema, Unfit
from townsfolk.cognition.reflecting.state import goals_of
from townsfolk.cognition.viewpoint import known_places
from townsfolk.engine.records import Act
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import places_in, words
from townsfolk.place_paths import is_within, name_of, parent_of
from townsfolk.scenario.own_acts import OwnAct

NO_ACT = "only talk"
_MOST_PEOPLE, _MOST_PLACES, _MOST_THINGS = 30, 60, 20
"""Of each that a question offers. Strict servers limit the choices in a schema."""
_MOST_SPELT_OUT = 4
_FILLERS = ("the", "a", "an", "my", "now", "to")


@dataclass(frozen=True, slots=True)
class Options:
    """`present` are the people here, and `absent` those whom it could look for. With no fields, nothing is possible.

    `within_reach` are pairs of a thing and where it lies. `here` is where a thing would be put down.
    """

    present: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    has: tuple[str, ...] = ()
    money: int = 0
    within_reach: tuple[tuple[str, str], ...] = ()
    here: str = ""
    objects: tuple[str, ...] = ()
    own: tuple[str, ...] = ()
    may_call_out: bool = False
    may_stay_silent: bool = False
    named: tuple[str, ...] = ()
    """The people and places that were named in the last words."""

    @property
    def acts(self) -> dict[str, Act]:
        """By the words with which each is chosen. Strict servers take no quotation mark in a choice."""
        names = [name_of(place) for place in self.places]
        places = {
            name if names.count(name) == 1 else place: place for name, place in zip(names, self.places, strict=True)
        }
        found = {
            **{f"go to {name} now": Act("go", place=place) for name, place in places.items()},
            **{f"look for {name}": Act("seek", name) for name in self.absent},
            **{f"follow {name}": Act("follow", name) for name in self.present},
            **{f"avoid {name}": Act("avoid", name) for name in self.present},
            **{f"give {it} to {name}": Act("give", name, thing=it) for it in self.has for name in self.present},
            **{f"pay {name}": Act("pay", name) for name in self.present if self.money},
            **{f"pick up {it}": Act("pick up", place=at, thing=it) for it, at in self.within_reach},
            **{f"put down {it}": Act("put down", place=self.here, thing=it) for it in self.has if self.here},
            **{f"change the {name_of(path)}": Act("change", place=path) for path in self.objects},
            **({"call out": Act("call out")} if self.may_call_out else {}),
            **({"stay silent": Act("stay silent")} if self.may_stay_silent else {}),
            **{name: Act("own", thing=name) for name in self.own},
        }
        return {label.replace('"', "'"): act for label, act in found.items()}

    @property
    def apt(self) -> tuple[str, ...]:
        """Those that a prompt spells out beside the question, since a small model chooses none that it must compose."""

        def is_apt(act: Act) -> bool:
            if act.kind in ("go", "seek"):
                return (act.place or act.person) in self.named
            if act.kind in ("give", "pay", "avoid"):
                return act.person == self.present[0] and (not act.thing or act.thing in self.has[-_MOST_SPELT_OUT:])
            return act.kind in ("pick up", "own")

        apt = ((label, act) for label, act in self.acts.items() if is_apt(act))
        return tuple(f'"{label}"' for label, act in sorted(apt, key=lambda pair: pair[1].kind == "avoid"))

    @property
    def others(self) -> tuple[str, ...]:
        """One form for each other kind, however many people, places and things there are."""
        are_several = len(self.present) > 1
        forms = {
            '"go to <place> now"': self.places,
            '"look for <name>"': self.absent,
            '"follow <name>"': self.present,
            '"avoid <name>"': are_several,
            '"give <thing> to <name>"': self.has and self.present and (are_several or self.has[_MOST_SPELT_OUT:]),
            '"pay <name>"': self.may_pay and are_several,
            '"put down <thing>"': self.has and self.here,
            '"change the <object>"': self.objects,
            '"call out" (to everyone here)': self.may_call_out,
            '"stay silent"': self.may_stay_silent,
        }
        return tuple(form for form, is_possible in forms.items() if is_possible)

    @property
    def listed(self) -> tuple[str, ...]:
        return (*self.apt, *self.others)

    @property
    def may_pay(self) -> bool:
        return bool(self.money and self.present)

    @property
    def amount_field(self) -> dict[str, Schema]:
        """Only those who could pay are asked for it."""
        return {"amount": WHOLE} if self.may_pay else {}

    def find(self, written: str) -> Act | None:
        """The choice itself, or the only one that has all its words, as "pay Ben Ash" has those of "pay Ben"."""
        acts, given = self.acts, _telling_words(written)
        if written.strip() in acts:
            return acts[written.strip()]
        fitting = [label for label in acts if given and set(given) <= set(_telling_words(label))]
        fitting = [label for label in fitting if _telling_words(label)[0] == given[0]]
        whole = [label for label in fitting if _telling_words(label) == given]
        return acts[(whole or fitting)[0]] if len(whole or fitting) == 1 else None

    def chosen(self, written: str, amount: float = 0, sound_part: object = None) -> Act | None:
        """None for no act. Raises Unfit if it is not possible here."""
        if not self.acts or written.strip().lower() in ("", NO_ACT, "none", "nothing"):
            return None
        if (act := self.find(written)) is None:
            raise Unfit(f'You cannot "{written[:80]}" here. You can: {", ".join(self.listed)}.', sound_part)
        if act.kind == "pay" and (amount < 1 or amount % 1):
            raise Unfit('"amount" must say how much you pay, as a whole number.', sound_part)
        return replace(act, money=int(amount)) if act.kind == "pay" else act


def _telling_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in _FILLERS]


def options_for(town: Town, agent: Agent, present: Sequence[str] = (), heard: Iterable[str] = ()) -> Options:
    """With these people at hand. Anyone who is named in what it has `heard`, and is out of sight, can be looked for."""
    if not town.settings.acts:
        return Options()
    here, holding, heard = town.place_of(agent), town.state.holding(agent.name), list(heard)
    site = town.world.sites.get(here)
    sites_and_rooms_here = (place.path for place in known_places(town, agent) if place.site in (place.path, site))
    elsewhere = [place for place in sites_and_rooms_here if not is_within(here, place)]
    if len(elsewhere) > _MOST_PLACES:
        home = town.world.sites[town.personas[agent.name].home]
        foremost = {home, *town.world.sites_named_in(" ".join(heard))}
        elsewhere.sort(key=lambda place: place not in foremost)
    last_words = " ".join(heard[-2:])
    named = (
        (*places_in(last_words, elsewhere)[:2], *town.scenario.people_named_in(last_words)[:2]) if last_words else ()
    )
    in_sight = {*present, *(other.name for other in town.in_sight_of(agent))}
    return Options(
        named=named,
        present=tuple(present),
        absent=tuple(name for name in people_known(town, agent, heard) if name not in in_sight),
        places=tuple(elsewhere[:_MOST_PLACES]),
        has=tuple(dict.fromkeys(reversed(holding.things)))[:_MOST_THINGS][::-1],
        money=holding.money,
        within_reach=tuple(within_reach(town, agent))[:_MOST_THINGS],
        here=here,
        objects=tuple(thing.path for thing in town.world.objects_in(here))[:_MOST_THINGS] if here else (),
        own=tuple(act.name for act in town.scenario.acts if is_the_occasion_for(town, agent, act)),
        may_call_out=bool(in_sight),
    )


def people_known(town: Town, agent: Agent, heard: Iterable[str] = ()) -> list[str]:
    """Those named in what it has heard, wants or is up to, and then its acquaintances, the most felt about first."""
    persona, feelings = town.personas[agent.name], FeelingState.of(agent).feelings
    named = town.scenario.people_named_in(" ".join([*heard, *goals_of(agent, persona), persona.currently]))

    def strength(name: str) -> int:
        return abs(feelings[name].liking) if name in feelings else 0

    known = dict.fromkeys([*named, *sorted(agent.acquaintances, key=lambda name: (-strength(name), name))])
    return list(islice((name for name in known if name != agent.name), _MOST_PEOPLE))


def within_reach(town: Town, agent: Agent) -> list[tuple[str, str]]:
    """What lies in its place, and what it has found in the objects there."""
    here, own = town.place_of(agent), ActsState.of(agent)
    if not here or not town.state.lying:
        return []
    spots = (here, *(thing.path for thing in town.world.objects_in(here)))
    lying = ((thing, at) for at in spots for thing in town.state.lying.get(at, ()))
    return list(dict.fromkeys((thing, at) for thing, at in lying if at == here or own.knows_of(thing, at)))


def is_the_occasion_for(town: Town, agent: Agent, act: OwnAct) -> bool:
    """Whether all that its `when` asks for holds. What it costs and uses up is found out by trying."""
    when, here = act.when, town.place_of(agent)
    held = {thing.casefold() for thing in town.state.holding(agent.name).things}
    state = town.state.objects[when.object].state if when.object else ""
    return all(
        (
            not when.place or is_within(here, when.place),
            not when.who or town.personas[agent.name].answers_to(when.who),
            not when.time or when.time.covers(town.now),
            all(thing.casefold() in held for thing in when.has),
            not when.object or parent_of(when.object) == here,
            not when.state or when.state.casefold() == state.casefold(),
            act.paid_to != agent.name,
        )
    )
