"""Changes who is speaking in an English sentence."""

import re

from townsfolk.language.prose import as_sentence

_IRREGULAR = {"is": "am", "has": "have", "does": "do", "goes": "go", "was": "was"}
_IN_THE_PAST = (
    "[a-z]+ed|was|had|did|went|saw|took|made|met|got|gave|came|found|left|lost|spent|bought|sold|told|said|heard|ate|"
    "drank|sat|slept|woke|wrote|broke|fell|ran|paid|lent|sent|won|put|read|kept|hid|caught|brought|thought|felt"
)


def in_first_person(text: str) -> str:
    """Turns what is said to someone ("You and Ann are friends") into what they would say."""
    swaps = (
        (r"\byou two\b", "we"),
        (r"\byou and ((?-i:[A-Z]\w+(?: [A-Z]\w+)?))(?= (?:are|have|were|sometimes|often|both)\b)", r"\1 and I"),
        (r"\b(to|with|for|of|at|from|about|than|by|(?:help|tell|like|love|know|ask|owe|want)(?:s|ed|d)|told) you\b"
         r"(?!['’]| (?:are|have|were|can|will|do)\b)", r"\1 me"),
        (r"\byou are\b|\byou['’]re\b", "I am"),
        (r"\byou were\b", "I was"),
        (r"\byourself\b", "myself"),
        (r"\byours\b", "mine"),
        (r"\byour\b", "my"),
        (r"\byou\b(?=[.,;!?]|$)", "me"),
        (r"\byou\b", "I"),
    )  # fmt: skip
    for pattern, replacement in swaps:
        text = re.sub(pattern, replacement, text, flags=re.I)
    return as_sentence(text)


def as_their_own(text: str, name: str) -> str:
    """Gives "Ann is selling her boat" as Ann would say it. Words about anyone else stay as they are."""
    # A name that the text lacks is kept out of the patterns, which a large town would otherwise compile without end.
    first = name.split()[0]
    names = f"{re.escape(name)}|{re.escape(first)}" if first in text else "(?!)"
    subject = rf"(?:{names}|[Ss]?[Hh]e|[Tt]hey)"
    if any(f"{form}{mark}s " in text for form in (name, first) for mark in "'’"):
        text = re.sub(rf"(?<=[a-z] )(?:{names})['’]s(?= [a-z])", "my", text)
    if not re.match(rf"(Also, )?{subject} (?!and\b)[a-z]", text):
        return as_sentence(text)
    text = re.sub(rf"\b({subject}|and) ((?:also |mostly |still |often )?)(\w+)", _conjugated, text)
    return as_sentence(re.sub(r"\b(his|her|their) (?=\w)", "my ", text))


def _conjugated(match: re.Match[str]) -> str:
    """A subject or "and", any adverb and a verb, in the first person."""
    subject, adverb, verb = match.groups()
    if subject == "and":
        # What follows "and" may be a plural noun, so only verbs that are known are changed.
        known = re.fullmatch(r"(spend|want|work|live|hope|plan|like|love|need|keep|think|mean|know|invite)s", verb)
        return f"and {adverb}{known[1] if known else _IRREGULAR.get(verb, verb)}"
    if verb == "are":
        return f"I {adverb}am"
    regular = re.sub(r"ies$", "y", re.sub(r"(?<=[cs]h)es$|(?<![ei]e)(?<!s)s$", "", verb))
    return f"I {adverb}{_IRREGULAR.get(verb, regular)}"


def as_told_of(text: str, name: str) -> str:
    """Gives "I am selling my boat" as it would be told of Ann. Only the commonest verbs are made to agree."""
    if not re.search(r"\b(I|[Mm]y|me)\b", text):
        return text
    swaps = {"I am": f"{name} is", "I'm": f"{name} is", "I have": f"{name} has", "I": name, "me": name}
    swaps |= {"my": f"{name}'s", "My": f"{name}'s"}
    return re.sub(rf"\b({'|'.join(swaps)})\b", lambda match: swaps[match[0]], text)


def memory_as_you(text: str, name: str) -> str:
    """Gives "Ann is reading" as "You were reading". What has a "she" or the like stays, since that may be Ann."""
    text = _with_opening(text, f"{name} is", r" (\w+ly )?\w+ing\b| asleep\b", "You were")
    text = _with_opening(text, f"{name}'s", r" (new )?plan\b", "Your")
    if f" {name}:" in text:
        text = re.sub(rf"\b(told|said to) {re.escape(name)}(?=:)", r"\1 you", text)
    if re.search(r"(?i)\b(s?he|they|his|her|their|him|them|\w+sel(f|ves))\b", text):
        return _with_opening(text, name, r" talked\b", "You")
    for form in (name, name.split()[0]):
        if (as_you := _with_opening(text, form, rf" ({_IN_THE_PAST})\b", "You")) != text:
            return re.sub(r"^You was\b", "You were", as_you)
    return re.sub(r"^You was\b", "You were", text)


def _with_opening(text: str, old: str, followed_by: str, new: str) -> str:
    """Changes how the text opens, if that pattern follows. No name is in the pattern, so it is compiled once."""
    rest = text[len(old) :]
    return new + rest if text.startswith(old) and re.match(followed_by, rest) else text
