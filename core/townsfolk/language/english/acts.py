"""The English forms of acts and states: words that can follow "Ben is" or "The stove is"."""

import re

from townsfolk.language.prose import has_words, shorten

_WORDY = 70
_FOLLOWS_IS = frozenset({"at", "in", "on", "out", "off", "up", "away", "home", "busy", "asleep", "with", "still"})
_PICTURED = {
    "eating": "fork_and_knife", "breakfast": "bowl_with_spoon", "lunch": "sandwich", "dinner": "fork_and_knife",
    "drinking": "coffee", "washing": "soap", "cleaning": "broom", "dressed": "shirt", "reading": "book",
    "writing": "memo", "studying": "books", "working": "briefcase", "talking": "speech_balloon",
    "piano": "musical_keyboard", "stove": "cooking", "sofa": "couch_and_lamp", "desk": "memo",
    "counter": "bellhop_bell", "back": "", "new": "", "one": "",
}  # fmt: skip
_DOING = re.compile(
    r"\bis (?:also )?(\w+ing(?: on| for)?\b.*?)(?= (?:about|and|that|to|in|at|on|for|inspired|while)\b|[,.;]|$)"
)
_AFTER_A_SUBJECT = re.compile(r"(?: is| am|'m| will|'ll)? ")
_NOT_WORK = re.compile(r"(liv|plann|hold|hav|host|tell|invit|ask|hop|look|wonder|stand|runn|go|try|think|worry)ing")


def without_subject(text: str, name: str) -> str:
    """Gives "Ben is making tea" as "making tea"."""
    for subject in (name, name.split()[0], "I", "He", "She"):
        if text.startswith(subject) and (verb := _AFTER_A_SUBJECT.match(text, len(subject))):
            return text[verb.end() :]
    return text


def as_activity(text: str, *, inflect: bool) -> str:
    """Gives "makes tea." as "making tea"."""
    if " " not in text:
        text = re.sub(r"(?<=\w{3})[-_]", " ", text)
    if len(text) > _WORDY:
        text = re.split(r"(?<=.{20})(?:[,;]| and then | which )", text)[0]
    text = shorten(text, 140).strip(" .,-<>")
    if not inflect or not has_words(text) or not text[0].isascii():
        return text
    first, *rest = text.split(" and ")
    act = _as_act(first)
    # Only a verb in the same form carries on the phrase: "cooks and eats", but not "buying bread and water".
    if act != first:
        rest = [_as_act(part) or part for part in rest]
    return " and ".join([act or f"busy with {first}", *rest])


def _as_act(text: str) -> str | None:
    head, _, rest = text.partition(" ")
    word = head.lower()
    if word in ("breakfast", "lunch", "dinner", "supper"):
        head = f"having a {word}" if rest.startswith("break") else f"having {word}"
    elif word in _FOLLOWS_IS or (word.endswith("ing") and re.search("[aeiouy]", word[:-3])):
        head = word
    elif participle := _participle(word):
        head = participle
    elif word.endswith("ly") and rest:
        head, rest = word, _as_act(rest) or rest
    else:
        return None
    return f"{head} {rest}".strip()


def _participle(word: str) -> str | None:
    """The -ing form, if the word is a verb in the dictionary."""
    import lemminflect  # Its tables are slow to load, and few runs in rehearsal need them.

    verbs = lemminflect.getAllLemmas(word, "VERB").get("VERB", ())
    if not verbs:
        return None
    participle: str = lemminflect.getInflection(word if word in verbs else verbs[0], "VBG")[0]
    return participle


def emoji_names(text: str) -> list[str]:
    """Each word, or the name of an emoji that pictures it better."""
    return [_PICTURED.get(word, word) for word in re.findall(r"[a-z]{3,}", text.lower())]


def project_in(sentence: str) -> str | None:
    """Gives "writing a novel" for "Ann is writing a novel about crows"."""
    phrases = (match[1] for match in _DOING.finditer(sentence))
    return next((phrase for phrase in phrases if " " in phrase and not _NOT_WORK.match(phrase)), None)
