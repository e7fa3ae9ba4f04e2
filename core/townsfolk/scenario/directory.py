"""Finds what a written name refers to."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Literal, Protocol

from townsfolk.errors import InputError, suggest
from townsfolk.scenario.fields import Keys, tidy


class Reporter(Protocol):
    """Whatever is told of a problem, and where in a file it is."""

    def report(self, keys: Keys, message: str, level: Literal["error", "warning"] = "error") -> None: ...


class Refusing:
    """A reporter for input that has no file: it raises the first error."""

    def report(self, keys: Keys, message: str, level: Literal["error", "warning"] = "error") -> None:
        if level == "error":
            raise InputError(message.strip())


@lru_cache(maxsize=50_000)
def folded(name: str) -> str:
    """The form in which names are compared: without differences of case, width or spacing."""
    plain = unicodedata.normalize("NFKC", tidy(name)).replace("’", "'").casefold()
    return re.sub(r"\s*/\s*", "/", plain).strip("/")


class Directory:
    """Finds a person, place or object whatever the letter case, and a path by its unique ending."""

    def __init__(self, kind: str, names: Iterable[str], *, complete: bool = True, by_first_name: bool = False) -> None:
        self.kind = kind
        self.complete = complete
        self._by_first_name = by_first_name
        self._names = {folded(name): name for name in names}

    def matches(self, written: str) -> list[str]:
        """Every name that the written one could mean."""
        key = folded(written)
        if key in self._names:
            return [self._names[key]]
        return list(self._by_short_form.get(key, ()))

    @cached_property
    def _by_short_form(self) -> dict[str, list[str]]:
        """By each beginning of a person's name, or each ending of a path."""
        found: dict[str, list[str]] = {}
        for plain, name in self._names.items():
            for gap in re.finditer(" " if self._by_first_name else "/", plain):
                found.setdefault(plain[: gap.start()] if self._by_first_name else plain[gap.end() :], []).append(name)
        return found

    def complaint(self, written: str) -> str:
        """The message for a written name that means nothing, or several things."""
        if found := self.matches(written):
            whole = "name" if self._by_first_name else "path"
            return f'"{written}" could be {" or ".join(found[:4])}. Write the whole {whole}.'
        return f'There is no {self.kind} called "{written}". {suggest(written, self._names.values())}'

    def resolve(self, written: str, reporter: Reporter, keys: Keys = ()) -> str:
        """The one name that is meant. Otherwise the fault is reported, and the written name returned."""
        found = self.matches(written)
        if len(found) == 1:
            return found[0]
        # A file that could not be read may well hold the name.
        if self.complete:
            reporter.report(keys, self.complaint(written))
        return written

    def resolve_all(self, written: Iterable[str], reporter: Reporter, keys: Keys) -> tuple[str, ...]:
        """Resolves each name of a list."""
        return tuple(self.resolve(name, reporter, (*keys, index)) for index, name in enumerate(written))


def report_twins(named: Iterable[tuple[str, Keys]], reporter: Reporter) -> None:
    """Reports each name that has been used before in the same list."""
    seen = set()
    for name, keys in named:
        if folded(name) in seen:
            reporter.report(keys, f'There are two called "{name}" here. Rename one.')
        seen.add(folded(name))
