"""Where a scenario's files name a person, place, object or topic, and how to keep those names right."""

from collections.abc import Iterator
from dataclasses import dataclass

from townsfolk.place_paths import is_within
from townsfolk.scenario.directory import Directory
from townsfolk.scenario.fields import Keys
from townsfolk.scenario.interventions import KINDS
from townsfolk.scenario.long_form import STORY, WORLD, Data, Files, at, personas, put, records, text_at, texts_at, tree
from townsfolk.scenario.models import default_secret_id

_IN_AN_EVENT: dict[str, dict[str, str]] = {
    **{kind: {of.key_of(name): blank.holds for name, blank in of.blanks().items()} for kind, of in KINDS.items()},
    "when": {"enters": "place", "knows": "topic", "who": "people", "in": "place", "object": "object"},
}
"""What each field holds, in each section of an event or an act."""
_BY_PERSON = ("relationships", "feelings")


@dataclass(frozen=True, slots=True)
class Mention:
    """One place where a file names something. A relationship's key is the name itself."""

    file: str
    keys: Keys
    kind: str
    written: str


class Names:
    """The people, tags, places, objects and topics that a scenario's files can name."""

    def __init__(self, files: Files) -> None:
        cast, parts = personas(files).values(), list(tree(files.get(WORLD)))
        self.people = sorted(text_at(persona, "name") for persona in cast)
        self.tags = sorted({tag for persona in cast for tag in texts_at(persona, "tags")})
        self.places, self.objects = ([p for p, keys, _ in parts if keys[-2] == kind] for kind in ("places", "objects"))
        self.topics = [text_at(topic, "id") for _, topic in records(files.get(STORY), "topics")]
        self.topics += [name for persona in cast for name in _secret_ids(persona).values()]
        self._directories = {
            "person": Directory("", [*self.tags, *self.people], by_first_name=True),
            "place": Directory("", self.places),
            "object": Directory("", self.objects),
            "topic": Directory("", self.topics),
        }

    def meant(self, kind: str, written: str) -> str | None:
        """The one thing of this kind that the written name means, or None."""
        found = self._directories[kind].matches(written)
        return found[0] if len(found) == 1 else None

    def doubt(self, kind: str, written: str) -> str | None:
        """What to say of a name that could mean several."""
        directory = self._directories[kind]
        return directory.complaint(written) if directory.matches(written)[1:] else None


def mentions(files: Files, names: Names) -> Iterator[Mention]:
    """Every field of the files that holds a name."""

    def one(file: str, kind: str, *keys: str | int) -> Iterator[Mention]:
        if written := text_at(files.get(file), *keys):
            yield Mention(file, keys, kind, written)

    def each(file: str, kind: str, *keys: str | int) -> Iterator[Mention]:
        for index, written in enumerate(texts_at(files.get(file), *keys)):
            is_a_place = keys[-2:] == ("announce", "to") and not names.meant(kind, written)
            yield Mention(file, (*keys, index), "place" if is_a_place else kind, written)

    for file, persona in personas(files).items():
        yield from one(file, "place", "home")
        yield from each(file, "place", "knows")
        for index, _ in records(persona, "routine"):
            yield from one(file, "place", "routine", index, "place")
        for index, _ in records(persona, "secrets"):
            yield from each(file, "person", "secrets", index, "confide_to")
        for key in _BY_PERSON:
            views = persona.get(key)
            yield from (
                Mention(file, (key, name), "person", name) for name in (views if isinstance(views, dict) else ())
            )
    for _, keys, part in tree(files.get(WORLD)):
        yield from each(WORLD, "person", *keys, "only") if "only" in part else ()
    for index, _ in records(files.get(STORY), "lore"):
        yield from each(STORY, "person", "lore", index, "known_to")
    for index, _ in records(files.get(STORY), "topics"):
        yield from one(STORY, "place", "topics", index, "gathering", "place")
    events: list[tuple[Keys, Data]] = [
        (("events", index), event) for index, event in records(files.get(STORY), "events")
    ]
    for index, act in records(files.get(STORY), "acts"):
        yield from one(STORY, "person", "acts", index, "paid_to")
        events += [(("acts", index), act), *((("acts", index, "then", n), then) for n, then in records(act, "then"))]
    for keys, event in events:
        for section, fields in _IN_AN_EVENT.items():
            for key, holds in fields.items() if section in event else ():
                if holds == "people":
                    yield from each(STORY, "person", *keys, section, key)
                elif holds == "lines":
                    for number, _ in records(event[section], key):
                        yield from one(STORY, "person", *keys, section, key, number, "who")
                elif holds in ("person", "place", "object", "topic"):
                    yield from one(STORY, holds, *keys, section, key)


def with_mentions_updated(
    before: Files, after: Files, kinds: tuple[str, ...] = (), old: str = "", new: str = ""
) -> Files:
    """`after`, with each name meaning what it did, though `old` is now `new` or a short name has become unclear."""
    then, now = Names(before), Names(after)
    for mention in list(mentions(after, then)):
        meant = then.meant(mention.kind, mention.written)
        if meant and mention.kind in kinds and is_within(meant, old):
            meant = new + meant.removeprefix(old)
        if meant and now.meant(mention.kind, mention.written) != meant and now.meant(mention.kind, meant):
            after = _rewritten(after, mention, meant)
    return after


def with_secrets_followed(before: Files, after: Files, file: str) -> Files:
    """`after`, with each event waiting for the secret that it did, though that persona's secrets have other ids.

    A secret with no id of its own is known by its owner's name and its position.
    """
    old, new = _secret_ids(before.get(file)), _secret_ids(after.get(file))
    moved = {old[key]: new[key] for key in old if new.get(key, old[key]) != old[key]}
    if not moved:
        return after
    then = Names(before)
    for mention in list(mentions({STORY: after.get(STORY, {})}, then)):
        meant = then.meant("topic", mention.written) if mention.kind == "topic" else None
        if meant in moved and then.topics.count(meant) == 1:
            after = _rewritten(after, mention, moved[meant])
    return after


def _secret_ids(persona: Data | None) -> dict[tuple[str, str], str]:
    """By a secret's text, the ids of it and of its cover story."""
    found = {}
    for index, secret in records(persona, "secrets"):
        name = text_at(secret, "id") or default_secret_id(text_at(persona, "name"), index + 1)
        found[text_at(secret, "text"), "truth"] = name
        if text_at(secret, "cover"):
            found[text_at(secret, "text"), "cover"] = f"{name}-cover"
    return found


def mentions_of(files: Files, kinds: tuple[str, ...], name: str) -> list[Mention]:
    """The mentions of a thing, or of anything inside it."""
    names = Names(files)
    meant = ((mention, names.meant(mention.kind, mention.written)) for mention in mentions(files, names))
    return [mention for mention, found in meant if mention.kind in kinds and found and is_within(found, name)]


def with_full_names(files: Files, named: list[Mention]) -> Files:
    """The files with these mentions written as whole names or paths."""
    names = Names(files)
    for mention in named:
        files = _rewritten(files, mention, names.meant(mention.kind, mention.written) or mention.written)
    return files


def without_mentions(files: Files, named: list[Mention]) -> Files:
    """Strikes mentions from lists and relationships. What cannot do without a name keeps it, and shows as a problem."""
    for mention in reversed(named):
        key, holder = mention.keys[-2:][0], at(files[mention.file], mention.keys[:-1])
        is_spare = isinstance(mention.keys[-1], int) and (len(holder) > 1 or key not in ("to", "who", "known_to"))
        if is_spare or key in _BY_PERSON:
            files = files | {mention.file: put(files[mention.file], mention.keys, None)}
    return files


def _rewritten(files: Files, mention: Mention, name: str) -> Files:
    data = files[mention.file]
    if (key := str(mention.keys[0])) in _BY_PERSON:
        views = {name if other == mention.written else other: view for other, view in data[key].items()}
        return files | {mention.file: data | {key: views}}
    return files | {mention.file: put(data, mention.keys, name)}
