"""Mends the words in an answer, so that they read well in a memory."""

import re

import emoji

from townsfolk.cognition.question import shorten

_PURPOSE = re.compile(
    r",? (?:for|because|so that|so as|in order|ahead of|about|hoping|while (?:thinking|planning)"
    r"|to(?! (?:the|a|an|his|her|their|some|bed|work|music|customers|[A-Z]\w*)\b))\b.*"
)
_WORDY = 70
_IRREGULAR = {"be": "being", "has": "having", "lie": "lying", "tie": "tying", "see": "seeing"}
_VERBS = frozenset(
    """arrange ask attend bake begin brew browse brush buy call chat check clean close continue cook discuss do draw dress
    drink eat enjoy finish fix get go greet have head help host invite leave listen look make meet open organise organize
    pack paint plan play pour practise practice prepare put read relax rest return review run serve set shop sit sleep
    sort start study sweep take talk teach tidy turn use visit wake walk wash watch wipe work write""".split()  # noqa: SIM905
)
_PICTURED = {
    "eating": "fork_and_knife", "breakfast": "bowl_with_spoon", "lunch": "sandwich", "dinner": "fork_and_knife",
    "drinking": "coffee", "washing": "soap", "cleaning": "broom", "dressed": "shirt", "reading": "book",
    "writing": "memo", "studying": "books", "working": "briefcase", "talking": "speech_balloon", "piano": "musical_keyboard",
    "stove": "cooking", "sofa": "couch_and_lamp", "desk": "memo", "counter": "bellhop_bell", "back": "", "new": "", "one": "",
}  # fmt: skip
_QUALITIES = frozenset(
    {
        "on",
        "off",
        "in",
        "out",
        "hot",
        "cold",
        "warm",
        "wet",
        "full",
        "half",
        "clean",
        "lit",
        "set",
        "made",
        "unmade",
        "shut",
    }
)
_DOUBLING = frozenset({"begin", "chat", "get", "plan", "put", "run", "set", "shop", "sit"})


def activity(text: str, name: str) -> str:
    """Words that can follow "Ben is": "Ben makes tea." becomes "making tea"."""
    first_name = re.escape(name.split()[0])
    text = re.sub(rf"^(?:{re.escape(name)}|{first_name}|I|He|She)(?: is| am|'m| will)? ", "", " ".join(text.split()))
    if len(text) > _WORDY:
        text = re.split(r"(?<=.{20})(?:[,;]| and then | which )", text)[0]
    head, _, rest = shorten(emoji.replace_emoji(text), 140).strip(" .,-<>").partition(" ")
    word = head.lower()
    if word in ("breakfast", "lunch", "dinner", "supper"):
        return f"having {word} {rest}".strip()
    verb = next((stem for stem in (word, word[:-1], word[:-2]) if stem in _VERBS and word[len(stem) :] in "es"), None)
    if word in _IRREGULAR:
        head = _IRREGULAR[word]
    elif verb:
        head = (verb + verb[-1] if verb in _DOUBLING else verb.removesuffix("e")) + "ing"
    elif word.endswith("ing"):
        head = word
    return f"{head} {rest}".strip()


def outward(text: str) -> str:
    """The act without its purpose: "buying candles for the party" is seen as "buying candles"."""
    return _PURPOSE.sub("", text).strip() or text


def state(text: str) -> str:
    """Words that can follow "The stove is". What someone is doing to it ("putting on a pot") is no state."""
    text = re.sub(r"(?i)^(it|the [\w ]+?) is ", "", shorten(text, 60)).rstrip(".")
    if (
        not has_words(text)
        or text.lower() in ("none", "unchanged", "as before")
        or re.match(r"\w+ing (?!with|over|hot)", text)
    ):
        return ""
    return text[0].lower() + text[1:]


def is_a_quality(text: str) -> bool:
    """ "Covered in flour" is one; "eggs on a plate" is not."""
    first = text.partition(" ")[0]
    return first in _QUALITIES or first.endswith(("ed", "ing", "y", "en"))


def is_an_act(text: str) -> bool:
    return text.partition(" ")[0].endswith("ing")


def emoji_for(answer: str, about: str) -> str:
    """The emoji in the answer or, since small models send ":)", one named by a word of what it is about."""
    named = (f":{_PICTURED.get(word, word)}:" for word in re.findall(r"[a-z]{3,}", about.lower()))
    for text in (answer, *named):
        if found := emoji.emoji_list(emoji.emojize(text, language="alias")):
            return found[0]["emoji"]
    return "🙂"


def has_words(text: str) -> bool:
    return sum(character.isalpha() for character in text) >= 2
