"""The names that a format stores are never renamed or removed. New events, sources and fields are welcome."""

from dataclasses import field, make_dataclass

import pytest
import yaml

from towns import ROOT
from townsfolk.engine.events import EVENT_TYPES
from townsfolk.memory.sources import Source
from townsfolk.storage.rows import codec

PINNED = {
    f"{path.parent.name}/{path.stem}": yaml.safe_load(path.read_text("utf-8"))
    for path in sorted(ROOT.glob("tests/formats/*/names*.yaml"))
}


@pytest.fixture(params=PINNED)
def pinned(request):
    return PINNED[request.param]


def fields_of(kind):
    """The path of each field in a record's JSON, such as `action.step.emoji`, and whether it lacks a default."""
    schema = codec(kind).json_schema()

    def walk(node, prefix):
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        for name, part in node.get("properties", {}).items():
            yield prefix + name, name in node.get("required", ())
            yield from walk(part, f"{prefix}{name}.")
        # The one `oneOf` is a memory's source, whose types are pinned by themselves.
        for part in [*node.get("anyOf", ()), *node.get("prefixItems", ()), node.get("items")]:
            if part:
                yield from walk(part, prefix)

    return dict(walk(schema, ""))


def breaches(pinned, kinds):
    """Why records that were stored with the pinned fields could not be read as these kinds."""
    for name, paths in pinned.items():
        if name not in kinds:
            yield f"{name} is gone"
            continue
        fields = fields_of(kinds[name])
        yield from (f"{name}.{path} is gone" for path in paths if path not in fields)
        for path, is_required in fields.items():
            holder = path.rpartition(".")[0]
            if is_required and path not in paths and holder in ("", *paths):
                yield f"{name}.{path} is new, and has no default"


def source_types():
    return {kind.__dataclass_fields__["type"].default: kind for kind in Source.__origin__.__args__}


def test_every_event_keeps_its_name_and_fields(pinned):
    assert list(breaches(pinned["events"], EVENT_TYPES)) == []


def test_every_source_of_a_memory_keeps_its_name_and_fields(pinned):
    assert list(breaches(pinned["sources"], source_types())) == []


def test_every_event_and_source_is_pinned():
    for part, kinds in (("events", EVENT_TYPES), ("sources", source_types())):
        assert set(kinds) <= {name for pinned in PINNED.values() for name in pinned[part]}, "List it in a new file."


def test_the_same_events_count_in_the_digest(pinned):
    assert [name for name in pinned["events"] if EVENT_TYPES[name].is_story] == pinned["story"]


WHO = ("who", str)
LINE = ("line", make_dataclass("Line", [("text", str)]))


@pytest.mark.parametrize(
    ("name", "fields", "found"),
    [
        ("said", [WHO, LINE], []),
        ("said", [WHO, LINE, ("loudly", bool, field(default=False))], []),
        ("said", [WHO, LINE, ("reply", LINE[1] | None, field(default=None))], []),
        ("spoke", [WHO, LINE], ["said is gone"]),
        ("said", [LINE], ["said.who is gone"]),
        ("said", [WHO, LINE, ("loudly", bool)], ["said.loudly is new, and has no default"]),
        (
            "said",
            [WHO, ("line", make_dataclass("Line", [("words", str)]))],
            ["said.line.text is gone", "said.line.words is new, and has no default"],
        ),
    ],
)
def test_a_renaming_is_a_breach_and_an_addition_is_not(name, fields, found):
    kinds = {name: make_dataclass("Said", fields), "sang": make_dataclass("Sang", [WHO])}
    assert list(breaches({"said": ["who", "line", "line.text"]}, kinds)) == found
