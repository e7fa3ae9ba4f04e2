"""An experiment's methods, as Markdown. What it says of the runs is read from the runs, and not from the plan."""

import re
import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import jinja2

from townsfolk.cognition.interviewing.survey import DONT_KNOW, SurveyQuestion
from townsfolk.scenario.fields import tidy
from townsfolk.study.answers import ANSWERED, UNUSABLE
from townsfolk.study.design import Design
from townsfolk.study.provenance import Provenance
from townsfolk.study.records import RunRecord

_MARKUP = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|@")
_NOT_KNOWN = "not known: it was made under earlier rules"


class _Code(str):
    """A block that is fenced already."""


def methods(title: str, design: Design, records: Sequence[RunRecord]) -> str:
    """The text of methods.md."""
    counted = [record for record in records if record.counts]
    runs = _Runs(counted)
    surveyed = [record for record in counted if record.asked.answers or record.asked.beliefs]
    replies = Counter(answer.status for record in counted for answer in record.asked.answers)
    for belief in (one.belief for record in counted for one in record.asked.beliefs):
        replies[UNUSABLE if belief is None else DONT_KNOW if belief == DONT_KNOW else ANSWERED] += 1
    template = jinja2.Template(
        Path(__file__).with_name("methods.md.jinja").read_text("utf-8"),
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
        finalize=_as_text,
    )
    page: str = template.render(
        title=title,
        design=design,
        planned=len(records),
        counted=counted,
        left_out=[record for record in records if not record.counts],
        seeds=list(dict.fromkeys(record.seed for record in records)),
        has_the_same_people=_has_the_same_people(records),
        towns=_by_value((town, variant) for variant, town in design.towns.items()),
        treated=_treated(counted),
        runs=runs,
        replies=[replies[status] for status in (ANSWERED, DONT_KNOW, UNUSABLE)],
        survey_kind=SurveyQuestion.kind,
        survey_prompts=_by_value((one.asked.prompt, one.variant) for one in surveyed if one.asked.prompt),
        surveyed_earlier=sum(not record.asked.prompt for record in surveyed),
        command=_fenced(f"townsfolk experiment {shlex.quote(design.file)} --out again", "sh"),
        file=_fenced(design.text, "yaml"),
    )
    return page


class _Runs:
    """What the runs that count have in common, and which variants differ."""

    def __init__(self, records: Sequence[RunRecord]) -> None:
        self._made = [(record.variant, record.provenance) for record in records if record.provenance]
        self.each = [made for _, made in self._made]
        self.unread = len(records) - len(self.each)
        self.rehearsed_variants = list(dict.fromkeys(variant for variant, made in self._made if made.is_rehearsal))
        self.has_a_model = any(not made.is_rehearsal for made in self.each)
        self.minds = list(dict.fromkeys(mind for made in self.each for mind in made.minds if mind != "rehearsal"))
        self.notices = list(dict.fromkeys(notice for made in self.each for notice in made.notices))
        self.live_interventions = sum(made.live_interventions for made in self.each)
        self.questions = sum((Counter(made.questions) for made in self.each), Counter[str]())
        self.fallbacks = sum((Counter(made.fallbacks) for made in self.each), Counter[str]())

    def facts(self) -> dict[str, str]:
        """The rows of the table of software and minds."""
        readers: dict[str, Callable[[Provenance], str]] = {
            "Release of Townsfolk": lambda made: ", then ".join(made.releases),
            "Version of the rules": lambda made: ", then ".join(made.rules),
            "Mind": lambda made: ", then ".join(made.minds),
            "Rehearsed": _rehearsed,
            "Model's options": lambda made: ", ".join(map(" ".join, made.model_options.items())) or "none set",
            "Embedder": lambda made: made.embedder,
            "Start": lambda made: made.start,
            "Game hours lived": lambda made: f"{made.hours:.6g}",
        }
        return {label: self._told(read) for label, read in readers.items()}

    def settings(self, *, temperatures: bool) -> dict[str, str]:
        """The temperatures, or all the other settings."""
        names = dict.fromkeys(name for made in self.each for name in made.settings)
        return {name: self._setting(name) for name in names if name.endswith("_temperature") == temperatures}

    def _setting(self, name: str) -> str:
        return self._told(lambda made: ", then ".join(made.settings.get(name, ["not set"])))

    def prompt(self, kind: str) -> str:
        """The hash of that kind's template, in the runs that used it."""
        is_a_part_of_others = kind not in self.questions

        def used(made: Provenance) -> str:
            return made.prompts.get(kind, _NOT_KNOWN) if is_a_part_of_others or kind in made.questions else ""

        return self._told(used)

    def _told(self, read: Callable[[Provenance], str]) -> str:
        return _in_words(_by_value((value, variant) for variant, made in self._made if (value := read(made))))


def _rehearsed(made: Provenance) -> str:
    if "rehearsal" in made.minds:
        return "everything" if made.is_rehearsal else "everything, for a part of the run"
    return ", ".join(made.rehearsed) or "nothing"


def _by_value(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """The variants that have each value."""
    found: dict[str, list[str]] = {}
    for value, variant in dict.fromkeys(pairs):
        found.setdefault(value, []).append(variant)
    return found


def _in_words(variants: dict[str, list[str]]) -> str:
    if len(variants) == 1:
        return next(iter(variants))
    return "; ".join(f"{value} in {', '.join(names)}" for value, names in variants.items())


def _has_the_same_people(records: Sequence[RunRecord]) -> bool:
    """Whether each seed's runs have people of the same names, ages and attributes."""
    casts = {(one.seed, repr([(p.name, p.age, p.attributes) for p in one.people])) for one in records}
    return len(casts) == len({record.seed for record in records})


def _treated(records: Sequence[RunRecord]) -> dict[str, tuple[int, int, int]]:
    """For each variant that treats anyone: how many were assigned, how many reached, and how many there were."""
    found = {}
    for variant in dict.fromkeys(record.variant for record in records):
        own = [record for record in records if record.variant == variant]
        if assigned := sum(person.treated for record in own for person in record.people):
            reached = sum(p.treated and p.name in (record.reached or ()) for record in own for p in record.people)
            found[variant] = assigned, reached, sum(len(record.people) for record in own)
    return found


def _as_text(value: object) -> str:
    """Whatever is filled in stays on its line, and is never read as Markdown."""
    return value if isinstance(value, _Code) else _MARKUP.sub(r"\\\g<0>", tidy(str(value)))


def _fenced(text: str, language: str) -> _Code:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return _Code(f"{fence}{language}\n{text.rstrip()}\n{fence}")
