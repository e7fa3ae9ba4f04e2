"""The markup in a Character Card's texts: macros, decorators, lists of attributes, and example dialogue."""

import re
from dataclasses import dataclass, field

from townsfolk.importers.roster_cells import LONGEST_TRAIT, labelled
from townsfolk.importers.vocabulary import in_any_language
from townsfolk.language.prose import has_words
from townsfolk.language.punctuation import COLONS, LIST_COMMAS, SEMICOLONS
from townsfolk.scenario.text_file import legible

USER = "a visitor"
LONGEST = 20_000
_DEEPEST_MACRO = 5
_MACRO = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_UNSEEN = ("//", "comment", "hidden_key", "trim", "noop", "original")
_START = re.compile(r"(?i)<start>|end_of_dialog")
_QUOTED = re.compile(r'["“「]([^"“”「」]+)["”」]')
_ATTRIBUTE = re.compile(rf"([^=({COLONS}]{{1,60}}?) *[=({COLONS}] *(.+)")
_NEXT_ATTRIBUTE = re.compile(rf"[{SEMICOLONS}](?=[^=({COLONS}{SEMICOLONS}]{{1,60}}[=({COLONS}])")
_OF_TRAITS = re.compile(in_any_language(lambda words: words.traits_label), re.IGNORECASE)


@dataclass
class Passage:
    """A text taken apart: what it tells, the traits that it lists, and what the character says in it."""

    prose: str = ""
    traits: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)


class CardText:
    """Reads the texts of one card. `left_out` gathers what could not be taken."""

    def __init__(self, *names: str) -> None:
        """The first name is the one that `{{char}}` stands for."""
        self._name = names[0]
        self._turn = re.compile(rf"(?i)(?:({'|'.join(map(re.escape, names))})|{USER}|you|user) *[{COLONS}] *(.*)")
        self.left_out: dict[str, None] = {}

    def resolved(self, text: str) -> str:
        """Without macros. A random one takes its first choice, so that a card always gives the same person."""
        if len(text) > LONGEST:
            self.left_out[f"what a text has past {LONGEST:,} characters"] = None
        text = re.sub(r"(?i)<(?:bot|char)>", "{{char}}", re.sub(r"(?i)<user>", "{{user}}", legible(text[:LONGEST])))
        for _ in range(_DEEPEST_MACRO):
            text = _MACRO.sub(lambda macro: self._value_of(macro[1].strip()), text)[: 2 * LONGEST]
        return text.strip()[:LONGEST]

    def _value_of(self, macro: str) -> str:
        name, argument = (*re.split(r"\s*::?\s*|\s+", macro, maxsplit=1), "")[:2]
        match name.lower():
            case "char":
                return self._name
            case "user":
                return USER
            case "random" | "pick":
                return re.split("::" if "::" in argument else r"(?<!\\),", argument)[0].replace("\\,", ",").strip()
            case "roll" if dice := re.fullmatch(r"(?i)(?:(\d{0,3})d)?(\d{1,6})", argument):
                return str(int(dice[1] or 1) * (int(dice[2]) + 1) // 2)
            case "reverse":
                return argument[::-1]
            case "newline":
                return "\n"
            case other if not other.startswith(_UNSEEN):
                self.left_out["{{" + name[:30] + "}}"] = None
        return ""

    def passage(self, text: str, *, is_dialogue: bool = False) -> Passage:
        """A speaker's turn runs to the next speaker, or outside a dialogue to the next blank line."""
        found, prose, turns = Passage(), list[str](), list[list[str]]()
        turn: list[str] | None = None
        for line in map(str.strip, re.split(r"\n|(?<=\]) *(?=\[)", _START.sub("\n\n", self.resolved(text)))):
            if label := self._turn.fullmatch(line):
                turn = [label[2]]
                turns += [turn] if label[1] else []
            elif attributes := _attributes(line):
                turn = None
                prose += self._told(attributes, found.traits)
            elif turn is not None and (line or is_dialogue):
                turn.append(line)
            elif has_words(line) or not line:
                turn = None
                prose.append(line)
        found.prose = re.sub(r"\n{3,}", "\n\n", "\n".join(prose)).strip()[:LONGEST]
        found.said = [words for lines in turns if (words := spoken(" ".join(lines)))]
        return found

    def _told(self, attributes: list[tuple[str, list[str]]], traits: list[str]) -> list[str]:
        """Those that are no traits, as sentences. The rest are added to `traits`."""
        sentences = []
        for label, values in attributes:
            if _OF_TRAITS.search(label) and all(len(value) <= LONGEST_TRAIT for value in values):
                traits += values
            elif label.lower() != "character":
                sentences.append(label + labelled("", ", ".join(values)))
        return sentences


def spoken(text: str) -> str:
    """What is said aloud in a chat's message: its quotations or, with none, all but its *narration*."""
    aloud = re.sub(r"\*[^*]*\*", lambda part: part[0] if " " not in part[0] and _QUOTED.search(text) else " ", text)
    return " ".join(" ".join(_QUOTED.findall(aloud) or [aloud]).replace("*", "").split())


def without_decorators(entry: str) -> str:
    """A lorebook entry without its `@@` lines. Empty if one of them turns it off."""
    names = set(re.findall(r"(?m)^[ \t]*@@+(\w+)", entry))
    is_off = "dont_activate" in names and "activate" not in names
    return "" if is_off else re.sub(r"(?m)^[ \t]*@@.*\n?", "", entry)


def _attributes(line: str) -> list[tuple[str, list[str]]]:
    """From `[Ann's looks= "tall", "fair"; Age: 30]`, or from `Mind("shy" + "kind")`."""
    is_a_list = (line.startswith("[") and line.endswith("]")) or re.fullmatch(r'\[?[\w ]{1,30}\(".*"\)[\s{}\]]*', line)
    parts = _NEXT_ATTRIBUTE.split(line.strip("[]{} ;")) if is_a_list else []
    pairs = [_ATTRIBUTE.fullmatch(part.strip()) for part in parts if part.strip()]
    if not all(pairs):
        return []
    return [(pair[1], values) for pair in pairs if pair and (values := _values(pair[2]))]


def _values(listed: str) -> list[str]:
    values = _QUOTED.findall(listed) if listed.startswith('"') else re.split(f"[{LIST_COMMAS}]", listed.rstrip(")"))
    return [value.strip() for value in values if value.strip()]
