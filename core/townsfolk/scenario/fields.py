"""The base and the field types of everything that an author writes."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainSerializer,
    model_validator,
)
from pydantic_core import CoreSchema

from townsfolk.errors import suggest
from townsfolk.language.punctuation import FULL_STOPS, LIST_COMMAS
from townsfolk.language.registry import code_for
from townsfolk.language.times import DAY, Span, clock, parse_clock, parse_moment
from townsfolk.scenario.text_file import legible

MAX_SIDE = 2000
MOST_THINGS = 100
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif")
Schema = dict[str, Any]
SCALAR: Schema = {"type": ["string", "number"]}


class Authored(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False, serialize_by_alias=True
    )

    @model_validator(mode="before")
    @classmethod
    def _ignore_case_of_keys(cls, value: Any) -> Any:
        return {str(key).strip().lower(): item for key, item in value.items()} if isinstance(value, dict) else value

    @classmethod
    def suggest_key(cls, wrong: str) -> str:
        return suggest(wrong, (field.alias or name for name, field in cls.model_fields.items()))


@dataclass(frozen=True)
class Shorthand(BeforeValidator):
    """Reads a short way of writing a value. `forms` gives an editor every way, from the schema of the long one."""

    forms: Callable[[Schema], list[Schema]] = lambda whole: [SCALAR, whole]

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        first, *others = self.forms(handler(core))
        return {"anyOf": [first, *others]} if others else dict(first)


def _typed(read: Callable[[Any], Any]) -> Shorthand:
    """For what is written only as a text, such as a time."""
    return Shorthand(read, forms=lambda _: [SCALAR])


def _one_or_many(whole: Schema) -> list[Schema]:
    return [whole["items"], whole]


def tidy(name: str) -> str:
    """A name on one line, without characters that cannot be seen."""
    return " ".join(legible(name).split())


def _name(written: str) -> str:
    if not (name := tidy(written)):
        raise ValueError("This name has only characters that cannot be seen. Type it again.")
    return name


def _language(written: str) -> str:
    """As a code such as zh-TW if it is one, or is the name of a language that the rehearsal speaks."""
    plain = unicodedata.normalize("NFKC", written).strip(f"{FULL_STOPS} ") or written
    if code := re.fullmatch(r"(?i)([a-z]{2})(?:[-_](\w+))?", plain):
        return "-".join(filter(None, (code[1].lower(), code[2])))
    return code_for(plain) or plain


def _no_slash(name: str) -> str:
    if "/" in name:
        raise ValueError(f'"{name}" has a "/", which joins names in a path. Use another character.')
    return name


def _asset(path: str) -> str:
    parts = path.replace("\\", "/").split("/")
    if parts[0] != "assets" or ".." in parts or not path.lower().endswith(PICTURES):
        raise ValueError(f'"{path}" is not a picture in the scenario\'s assets folder. Write it like assets/ann.png.')
    return "/".join(parts)


def _listed(value: Any) -> Any:
    """A lone item stands for a list of one."""
    return [value] if isinstance(value, str | dict) else value


def alone(key: str) -> Shorthand:
    """A lone text stands for a record with only that key."""
    return Shorthand(lambda value: {key: value} if isinstance(value, str) else value)


def _comma_listed(value: Any) -> Any:
    return [part for part in re.split(f"[{LIST_COMMAS}]", value) if part.strip()] if isinstance(value, str) else value


def _tiles(value: Any) -> Any:
    return [value] if isinstance(value, list | tuple) and value and not isinstance(value[0], list | tuple) else value


def _span(value: Any) -> Span:
    return value if isinstance(value, Span) else Span.parse(str(value))


def _moment(value: Any) -> datetime:
    moment = value if isinstance(value, datetime) else parse_moment(str(value))
    if not 2 <= moment.year <= 9900:
        raise ValueError("The year must be from 2 to 9900.")
    return moment


def _past(value: Any) -> datetime:
    """A year or a month alone will do for something long ago."""
    if isinstance(value, str) and re.fullmatch(r"\d{4}(-\d\d?)?", value.strip()):
        value = value.strip() + "-01" * (2 - value.count("-"))
    return _moment(value)


def _money(value: Any) -> Any:
    """ "£1,200" is 1200. A comma or space is passed over only where it can be nothing but a mark of thousands."""
    if not isinstance(value, str):
        return value
    bare = "".join(sign for sign in unicodedata.normalize("NFKC", value) if unicodedata.category(sign) != "Sc").strip()
    if not re.fullmatch(r"-?(\d+|\d{1,3}([, ]\d{3})+)(\.00?)?", bare):
        raise ValueError(
            f'"{value[:40]}" is not a whole number. Count money in its smallest coin, and name that as the story\'s '
            '"currency".'
        )
    return re.sub("[, ]", "", bare)


Keys = tuple[str | int, ...]
"""The way down to a value in a file."""

Listed = Shorthand(_listed, forms=_one_or_many)
Prose = Annotated[str, Field(max_length=20_000)]
Text = Annotated[str, Field(min_length=1, max_length=20_000)]
Name = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_name)]
Language = Annotated[Name, AfterValidator(_language)]
PartName = Annotated[Name, AfterValidator(_no_slash)]
Asset = Annotated[Name, AfterValidator(_asset)]
Texts = Annotated[tuple[Text, ...], Listed]
Names = Annotated[tuple[Name, ...], Shorthand(_comma_listed)]
Things = Annotated[Names, Field(max_length=MOST_THINGS)]
Money = Annotated[int, Field(ge=0, lt=10**9), Shorthand(_money)]

Clock = Annotated[
    int,
    Field(ge=0, lt=DAY),
    _typed(lambda value: parse_clock(value) if isinstance(value, str) else value),
    PlainSerializer(clock),
]
Hours = Annotated[Span, _typed(_span), PlainSerializer(str)]
_TO_THE_MINUTE = PlainSerializer(lambda at: at.isoformat(" ", "minutes"))
Moment = Annotated[datetime, _typed(_moment), _TO_THE_MINUTE]
PastMoment = Annotated[datetime, _typed(_past), _TO_THE_MINUTE]

_Offset = Annotated[int, Field(ge=0, le=MAX_SIDE)]
_Length = Annotated[int, Field(ge=1, le=MAX_SIDE)]
TileField = tuple[_Offset, _Offset]
TilesField = Annotated[tuple[TileField, ...], Shorthand(_tiles, forms=_one_or_many)]
RectField = tuple[_Offset, _Offset, _Length, _Length]


AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
"""For a choice of a few words."""
