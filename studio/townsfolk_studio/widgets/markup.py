"""Users' and models' words as Markdown and HTML. They stay text, whatever is in them."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from html import escape
from urllib.parse import urlencode

from townsfolk.api.local_models import MindInUse
from townsfolk.api.places import World, name_of, parent_of
from townsfolk.api.scenario_types import Scenario
from townsfolk.api.times import Calendar, clock
from townsfolk.api.views.memories import MemoryView
from townsfolk.api.views.scene import Line, Scene
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.map.sprites import look_of, person_url

_DEEPEST = 4
_GROUPS = {"routine": translatable("routine"), "steps": translatable("steps")}


def literal(text: str) -> str:
    """Escapes text for anything that Streamlit reads as Markdown."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text.strip())
    # Escaping does not keep addresses and :codes: from being noticed, and a word joiner does.
    # It would be copied with the text, so a time of day goes without, and so does a colon before a space.
    joined = re.sub(r"(?i)(?<!\d\\):(?=\S)|:(?=\S)(?!\d\d(?!\d))|@|www(?=\\\.)", "\\g<0>\u2060", escaped)
    return joined.replace("\n", "  \n")


def mind_label(minds: Sequence[MindInUse]) -> str:
    """The minds that have answered in a run, as a reader would name them."""
    return t(", then ").join(map(_mind_in_use, minds))


def _mind_in_use(mind: MindInUse) -> str:
    if not mind.rehearse:
        return mind_name(mind.label)
    groups = t(" and ").join(t(_GROUPS.get(group, group)) for group in mind.rehearse)
    return t("mixed: {mind}, with {groups} rehearsed", mind=mind.label.removeprefix("model:"), groups=groups)


def mind_name(label: str) -> str:
    """One mind, by its label."""
    if label == "rehearsal":
        return t("rehearsal")
    if label.startswith("model:"):
        return t("model: {name}", name=label.removeprefix("model:"))
    return t("your own mind: {name}", name=label)


def entry(scenario: Scenario, name: str, aside: str, text: str, style: str = "", *, link: str = "") -> str:
    """HTML: someone's picture and name, an aside, and a line about them. `link` is HTML, from `why_link`."""
    return (
        f'<div class="entry {style}"><img src="{person_url(look_of(scenario, name))}" alt="">'
        f"<div><b>{escape(name)}</b> <small>{escape(aside)}</small>{link}<br>{escape(text)}</div></div>"
    )


def line_key(line: int) -> str:
    """How an address names the spoken line with that id."""
    return f"line-{line}"


def why_link(calendar: Calendar, speaker: str, minute: int, line: int) -> str:
    """HTML: a link from a persona's spoken line to its Why?. The browser adds the run."""
    query = {"time": calendar.iso(minute), "agent": speaker, "tab": "why", "why": line_key(line)}
    return f' <a class="why" href="agent?{escape(urlencode(query))}">{t("Why?")}</a>'


def _link_of(scenario: Scenario, line: Line) -> str:
    """A visitor has no mind to explain."""
    if line.speaker not in scenario.by_name:
        return ""
    return why_link(scenario.calendar, line.speaker, line.time, line.id)


def small(words: str) -> str:
    """HTML for a remark in small letters."""
    return f"<small>{escape(words)}</small>"


def roster(scenario: Scenario, world: World, scene: Scene, names: Iterable[str]) -> list[str]:
    """What each of these is doing, and where."""
    entries = []
    for name in names:
        action = scene.actions[name]
        place = world.place_at(action.tile_at(scene.minute, scenario.settings.walking_speed))
        where = name_of(world.sites[place]) if place else t("in the street")
        entries.append(entry(scenario, name, where, f"{action.emoji} {action.activity}"))
    return entries


def cast(scenario: Scenario) -> str:
    """HTML: each persona, with their traits and what is going on in their life."""
    return "".join(entry(scenario, p.name, ", ".join(p.traits), p.currently or p.background) for p in scenario.personas)


def talk(scenario: Scenario, lines: Iterable[Line]) -> list[str]:
    """An entry for each line, the latest conversation first."""
    entries = []
    for line in sorted(lines, key=lambda line: (-line.conversation, line.id)):
        aside = t("to {names}, {time}", names=_addressed(line), time=clock(line.time))
        entries.append(entry(scenario, line.speaker, aside, _with_its_act(line), link=_link_of(scenario, line)))
    return entries


def _addressed(line: Line) -> str:
    return t("everyone in earshot") if line.called else ", ".join(line.hearers)


def _with_its_act(line: Line) -> str:
    return f"{line.text} ({line.act})" if line.act else line.text


def chat(scenario: Scenario, lines: Iterable[Line], name: str, lies: Container[int] = ()) -> str:
    """One conversation, with `name` on the right. The lines whose ids are in `lies` are marked."""
    bubbles = []
    for line in lines:
        is_lie = line.id in lies
        aside = clock(line.time) + t(" · knew this to be false") if is_lie else clock(line.time)
        link = _link_of(scenario, line)
        own = line.speaker == name
        bubbles.append(bubble(scenario, line.speaker, aside, _with_its_act(line), own=own, is_lie=is_lie, link=link))
    return "".join(bubbles)


def bubble(
    scenario: Scenario, name: str, aside: str, text: str, *, own: bool = False, is_lie: bool = False, link: str = ""
) -> str:
    """One line of a chat. One's `own` is on the right."""
    styles = ["bubble"]
    if own:
        styles.append("own")
    if is_lie:
        styles.append("false")
    return entry(scenario, name, aside, text, " ".join(styles), link=link)


def reflection_trees(calendar: Calendar, reflections: Iterable[MemoryView], evidence: Mapping[int, MemoryView]) -> str:
    """Reflections, each of which opens down to the memories that it cites, and so on down."""

    def branch(memory: MemoryView, depth: int) -> str:
        label = f"{escape(memory.text)} <small>{t(memory.kind)}, {short_time(calendar, memory.minute)}</small>"
        if memory.kind != "reflection" or depth == _DEEPEST:
            return f"<p>{label}</p>"
        cited = "".join(branch(evidence[number], depth + 1) for number in memory.evidence)
        return f"<details><summary>{label}</summary>{cited}</details>"

    return f'<div class="tree">{"".join(branch(memory, 0) for memory in reflections)}</div>'


def place_tree(world: World, known: Container[str], object_states: Mapping[str, str]) -> str:
    """The places that someone knows, with each object as they last saw it."""

    def branches(holder: str) -> str:
        return "".join(branch(path) for path in world.places if path in known and parent_of(path) == holder)

    def branch(path: str) -> str:
        things = [
            f"{thing.name} ({object_states[thing.path]})" if thing.path in object_states else thing.name
            for thing in world.objects_in(path)
        ]
        listed = f"<p><small>{escape(', '.join(things))}</small></p>" if things else ""
        tag = "<details open>" if parent_of(path) else "<details>"
        return f"{tag}<summary>{escape(name_of(path))}</summary>{listed}{branches(path)}</details>"

    return f'<div class="tree">{branches("")}</div>'
