"""One browser tab's editing of one scenario."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from townsfolk import TownsfolkError
from townsfolk.api.editing import places
from townsfolk.api.editing.files import (
    STORY,
    WORLD,
    Cause,
    ChangedElsewhere,
    Contents,
    EditableScenario,
    FieldChange,
    Files,
    Keys,
    Names,
    at,
    changes_between,
    text_at,
)
from townsfolk.api.scenario_types import Problem
from townsfolk_studio.i18n.labels import t, translatable

Change = Callable[[Files], Files]
PEOPLE_TAB = translatable("People")
PLACES_TAB = translatable("Places")
STORY_TAB = translatable("Story")


class Proposal(NamedTuple):
    """The files with a model's draft in them, which is under review, and the files that it was made from."""

    files: Files
    made_from: Files


class Renaming(Protocol):
    """A change of names, with or without their changing in written text."""

    def __call__(self, files: Files, *, in_prose: bool) -> Files: ...


class Review(NamedTuple):
    """A rename that has yet to be made, what it would change in written text, and the `part` to choose afterwards."""

    renaming: Renaming
    changes: list[FieldChange]
    typed: str
    part: str


@dataclass
class Editor:
    """The draft, and what is chosen in it.

    `person` is the chosen persona's file, and `part` the chosen place's or object's path.
    """

    draft: EditableScenario
    person: str = ""
    part: str = ""
    event: int | None = None
    focus: tuple[str, Keys] | None = None
    complaint: str = ""
    refused: tuple[Change, str] | None = None
    """A change that was not made because its file had changed, with what was typed."""
    changed_elsewhere: list[str] = field(default_factory=list)
    """The files that were last changed from outside, until a change is made here."""
    proposal: Proposal | None = None
    review: Review | None = None
    talks: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    _names: tuple[Files, Names] | None = None

    @property
    def files(self) -> Files:
        """The scenario's files as they are now."""
        return self.draft.files

    @property
    def names(self) -> Names:
        """The names that a field can refer to. They are gathered again only when the files change."""
        if self._names is None or self._names[0] is not self.files:
            self._names = self.files, Names(self.files)
        return self._names[1]

    def apply(self, change: Change, typed: str = "", assets: Contents | None = None, cause: Cause = "edit") -> bool:
        """Makes a change and returns whether it was saved. If not, the page says why."""
        self.changed_elsewhere = []
        try:
            self.draft.save(change(self.files), assets, cause)
        except ChangedElsewhere as error:
            self.complaint = str(error)
            self.refused = (change, typed)
        except TownsfolkError as error:
            self.complaint = str(error)
        else:
            self.complaint = ""
            self.refused = None
        return not self.complaint

    def rename(self, renaming: Renaming, typed: str = "", part: str | None = None) -> None:
        """Makes it at once if no written text has the name. Otherwise it waits to be reviewed."""
        part = self.part if part is None else part
        try:
            bare = renaming(self.files, in_prose=False)
            changes = changes_between(bare, renaming(self.files, in_prose=True))
        except TownsfolkError as error:
            self.complaint = str(error)
            return
        if changes:
            self.review = Review(renaming, changes, typed, part)
        elif self.apply(lambda files: renaming(files, in_prose=False), typed):
            self.part = part

    def attempt(self, action: Callable[..., Any], *arguments: Any) -> None:
        """Calls the action, and keeps any refusal for the page to show. It is for widgets' callbacks."""
        try:
            action(*arguments)
        except TownsfolkError as error:
            self.complaint = str(error)

    def problems(self, file: str, keys: Keys = ()) -> list[Problem]:
        """The problems in a file, at those keys or within them."""
        return [p for p in self.draft.checked.problems if p.file == file and p.keys[: len(keys)] == keys]

    def describe(self, file: str, keys: Keys) -> str:
        """Where a field is, in the words of the editor's tabs and forms."""
        if file == WORLD:
            return places.part_at(self.files, keys) or t(PLACES_TAB)
        if file != STORY:
            owner = text_at(self.files.get(file), "name") or t(PEOPLE_TAB)
        elif len(keys) > 1 and keys[0] == "events":
            event_id = at(self.files[STORY], (*keys[:2], "id"))
            return t("Event {name}", name=event_id or int(keys[1]) + 1)
        else:
            owner = t(STORY_TAB)
        return f"{owner}: {keys[0]}" if keys else owner
