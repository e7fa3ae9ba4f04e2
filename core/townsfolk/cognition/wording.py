"""Tidies the form of the words in an answer, so that they read well in a story. Their meaning is left alone."""

import re
from collections.abc import Sequence

import emoji

from townsfolk.cognition.viewpoint import Me
from townsfolk.language.cues import Cue, WordList
from townsfolk.language.phrasebook import phrasebook
from townsfolk.language.prose import has_words, shorten
from townsfolk.language.punctuation import COLONS, FULL_STOPS, WIDE_SENTENCE_ENDS, without_final_comma, without_quotes
from townsfolk.language.registry import default_language, language_of, languages, languages_in

emoji.emoji_list("")  # Its first call builds an index, which other threads would search while it is half made.

_SENTENCE_END = f".!?…{WIDE_SENTENCE_ENDS}"
_MARKUP = re.compile(
    r"(?im)```\w*|`|<\|[^|]{1,30}\|>|</?(?:b|i|u|em|strong|p|br|div|span|h[1-6]|li|ul|code) ?/?>|^ *(?:#{1,6}|[-•>]) +"
)
_LINK = re.compile(r"!?\[([^\]\n]{1,200})\]\([^)\s]{1,300}\)")
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*_])(\*{1,3}|_{1,2}|~~)(?=[^\s*_])(.{1,300}?)(?<=\S)\1(?![A-Za-z0-9])")
_DIRECTION = re.compile(
    rf"(?:^|(?<=[{_SENTENCE_END}\"”]))\s*(?:\*[^*\n]{{1,120}}\*(?!\*)|\([^()\d\n]{{1,120}}\)|（[^（）\d\n]{{1,60}}）|\[[^\]\n]{{1,120}}\])"
    rf"(?=\s*$|\s*[^\sa-z,(;:{_SENTENCE_END}])"
)
"""Such as *smiles*, between sentences. Brackets with a figure in them hold a fact, such as a time."""


def plain(text: str) -> str:
    """Without markup, and without a lead-in such as "Sure! Here is my answer:"."""
    text = _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", _MARKUP.sub("", text)))
    return Cue.LEAD_IN.removed_from(text.strip()).strip()


def speech(text: str, speaker: str, others: Sequence[str] = ()) -> str:
    """Just what the speaker says aloud: no label, no stage direction, and nothing that another is made to say."""
    without_directions = _DIRECTION.sub("", _MARKUP.sub("", text).strip())
    is_all_in_emphasis = not has_words(without_directions) and text.lstrip().startswith("*") and text.count(" ") > 4
    text = plain(text if is_all_in_emphasis else without_directions)
    own, other = _label([speaker, "You"]), _label(others or ["They"])
    turns = re.split(rf"(?:^|\n\s*|(?<=[{_SENTENCE_END}\"”])\s*)({own}|{other})\s*", text)
    labelled = zip(["", *turns[1::2]], turns[::2], strict=True)
    said = next((words for label, words in labelled if words.strip() and not re.fullmatch(other, label)), "")
    return without_final_comma(without_quotes(_DIRECTION.sub("", said.strip()).strip()))


def _label(names: Sequence[str]) -> str:
    """A pattern for "Ben:" before a line, for any of these people."""
    forms = "|".join(re.escape(form) for name in names for form in (name, name.split()[0]))
    return rf"(?:{forms})(?: ?\([^()]{{1,40}}\))?[{COLONS}]"


def activity(text: str, me: Me) -> str:
    """Words that can follow "Ben is": "Ben makes tea." becomes "making tea"."""
    default = default_language()
    text = default.without_subject(" ".join(without_quotes(plain(emoji.replace_emoji(text))).split()), me.name)
    language = language_of(text)
    if language is not default:
        text = language.without_subject(text, me.name)
    return language.as_activity(text, inflect=not me.language)


def attending(what: str, me: Me) -> str:
    """An engagement as an activity: "attending the party", but "hanging bunting"."""
    is_an_activity = not me.language and what.partition(" ")[0].endswith("ing") and what[0].islower()
    return what if is_an_activity else phrasebook(me.language)("attending {what}", what=what)


def outward(text: str) -> str:
    """The act without its purpose: "buying candles for the party" is seen as "buying candles"."""
    act = Cue.PURPOSE_AFTER_AN_ACT.removed_from(text).strip() or text
    return Cue.PURPOSE_BEFORE_AN_ACT.removed_from(act)


def state(text: str) -> str:
    """Words that can follow "The stove is", or nothing if the answer says that it is unchanged."""
    text = Cue.BEFORE_A_STATE.removed_from(shorten(plain(text), 60)).rstrip(FULL_STOPS)
    if not has_words(text) or text.lower() in WordList.UNCHANGED_STATE.words:
        return ""
    return text[0].lower() + text[1:]


def emoji_for(answer: str, about: str) -> str:
    """The emoji in the answer or, since small models send ":)", one named by a word of what it is about."""
    named = (f":{name}:" for language in languages() for name in language.emoji_names(about))
    for text in (answer, *named):
        if found := emoji.emoji_list(emoji.emojize(text, language="alias")):
            return found[0]["emoji"]
    return "🙂"


def mood_word(text: str) -> str:
    """A word or two, or the word that follows "I feel", or else nothing."""
    if felt := Cue.FEELING.regex.search(text.lower()):
        return felt[felt.lastindex or 0]
    text = Cue.BEFORE_A_MOOD.removed_from(text)
    found = re.findall(r"[^\W\d_][\w-]*", text.lower())
    return " ".join(found) if len(found) <= 2 and len(text) <= languages_in(text)[0].longest_mood else ""
