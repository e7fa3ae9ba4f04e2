"""The words of one language that importing and renaming look for, and those that they write for a persona."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ImportVocabulary:
    """What a language gives the importers. A file is read with every language's words, since many mix two."""

    headings: Mapping[str, str]
    """By a persona's field, the headings that stand for it, between spaces. The likeliest comes first."""
    vague_name_headings: tuple[str, ...]
    """Headings such as "character", which hold the names only if no plainer one does."""
    labelled_headings: tuple[str, ...]
    """Headings such as "gender", whose cells say little without them."""
    totals: tuple[str, ...]
    """What stands in place of a name in a row of totals."""
    empty_cell: str
    """A pattern of what is typed in a cell to say that there is nothing to put there."""
    age_unit: str
    """A pattern of what may follow an age."""
    remark: str
    """A pattern of what a note below a table has, and a name seldom does."""
    weight_heading: str
    """A pattern of the heading of respondents' weights."""
    id_heading: str
    """A pattern of the heading of respondents' numbers."""

    blocking_layer: str
    """A pattern in the name of a map's layer of walls."""
    object_layer: str
    """A pattern in the name of a map's layer of objects."""
    outdoor_place: str
    """A pattern in the name of a place in the open air."""

    marker: str
    """A pattern of the name or class of a map's shape that is there for a game's code, such as a spawn point."""
    traits_label: str
    """A pattern in the label of a card's list of traits."""

    honorifics: tuple[str, ...] = ()
    """In lower case: words that stand before a name, and are no part of it."""
    articles: tuple[str, ...] = ()
    """In lower case: words with which a place's name may begin, and which a sentence may do without."""
    before_a_date: str = "(?!)"
    """A pattern of the words after which a name such as June is the month."""
    after_a_verb: str = "(?!)"
    """A pattern of the words before which a name such as Will, at the head of a sentence, is a verb."""

    view_label: str
    """A template of {name} and {other}, to stand before what one thinks of the other."""
    memory_label: str
    """A template of {name}, to stand before something that they remember."""
    nickname_sentence: str
    """A template of {name} and {nickname}."""
    full_name: str
    """A template of {first} and {last}."""
    job_sentence: str
    """A template of {name} and {job}."""
    labelled_sentence: str
    """A template of {heading}, the same as {capitalised}, and {cell}."""
    flat_name: str
    """A template of the owner's {name} and {first} name."""
    flat_objects: tuple[str, ...] = ()
    """What is in a new flat. With none, it is as the template has it."""
