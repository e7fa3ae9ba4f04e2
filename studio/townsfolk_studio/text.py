"""Users' and models' words, made safe to show. They stay text, whatever is in them."""

import re
from collections.abc import Iterable
from html import escape

from townsfolk.engine.records import Line
from townsfolk.engine.state import State
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.times import clock
from townsfolk.scenario.tree import name_of
from townsfolk.world.world import World
from townsfolk_studio.art.sprites import person_url

_STYLE = """<style>
.entry {display: flex; gap: .5rem; padding: .3rem 0; font-size: .86rem; line-height: 1.25; overflow-wrap: anywhere}
.entry img {width: 30px; height: 30px; flex: none}
.entry small {opacity: .62; font-size: .78rem}
</style>"""


def literal(text: str) -> str:
    """For anything that Streamlit reads as Markdown. The word joiner keeps addresses and :codes: from being noticed."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", lambda match: f"\\{match[0]}" + "\u2060" * (match[0] in ":@"), text.strip())
    return re.sub(r"(?i)www(?=\\\.)", "\\g<0>\u2060", escaped).replace("\n", "  \n")


def mind_label(minds: list[str]) -> str:
    return ", then ".join(mind.replace("model:", "model: ", 1) for mind in minds)


def roster(scenario: Scenario, world: World, state: State) -> str:
    """HTML: what each agent is doing, and where."""
    entries = []
    for persona in scenario.personas:
        action = state.agents[persona.name].action
        place = world.place_at(action.tile_at(state.now, scenario.settings.walking_speed))
        where = name_of(world.sites[place]) if place else "in the street"
        entries.append(_entry(persona.name, persona.age, where, f"{action.emoji} {action.activity}"))
    return _STYLE + "".join(entries)


def cast(scenario: Scenario) -> str:
    """HTML: who the personas are."""
    entries = (_entry(p.name, p.age, ", ".join(p.traits), p.currently or p.background) for p in scenario.personas)
    return _STYLE + "".join(entries)


def talk(scenario: Scenario, lines: Iterable[Line]) -> str:
    """HTML: the lines, the latest conversation first."""
    ages = {persona.name: persona.age for persona in scenario.personas}
    ordered = sorted(lines, key=lambda line: (-line.conversation, line.id))
    entries = (_entry(x.speaker, ages[x.speaker], f"to {x.listeners[0]}, {clock(x.time)}", x.text) for x in ordered)
    return _STYLE + "".join(entries)


def _entry(name: str, age: int | None, aside: str, text: str) -> str:
    return (
        f'<div class="entry"><img src="{person_url(name, age)}" alt="">'
        f"<div><b>{escape(name)}</b> <small>{escape(aside)}</small><br>{escape(text)}</div></div>"
    )
