"""The engine's messages in the words of the screen. They name flags and a file's keys, where the studio has labels."""

import re
from collections.abc import Mapping

from townsfolk.api.scenario_types import INTERVENTION_KINDS, Problem
from townsfolk_studio.i18n.labels import t, translatable

_OPTION_LABELS = {
    "base-url": translatable("Server address"),
    "budget": translatable("Budget in money"),
    "cached-price": translatable("Price of 1M cached"),
    "completion-price": translatable("Price of 1M tokens out"),
    "concurrency": translatable("Calls at once"),
    "context": translatable("Context, in tokens"),
    "embedder ngram": translatable("By spelling: n-grams"),
    "embedder": translatable("How memories are matched"),
    "embedder-url": translatable("Embeddings address"),
    "encoding": translatable("Encoding"),
    "hours": translatable("Game hours"),
    "local": translatable("GGUF model"),
    "model": translatable("Model"),
    "profile": translatable("Profile"),
    "prompt-price": translatable("Price of 1M tokens in"),
    "reasoning-effort": translatable("Reasoning effort"),
    "rehearse": translatable("Left to the rehearsal"),
    "seed": translatable("Seed"),
    "simple-cached-price": translatable("Its price of 1M cached"),
    "simple-completion-price": translatable("Its price of 1M tokens out"),
    "simple-model": translatable("Cheaper model for the simple questions"),
    "simple-prompt-price": translatable("Its price of 1M tokens in"),
    "timeout": translatable("Seconds that a call may take"),
    "token-budget": translatable("Token budget"),
}
"""The label of each option's field, by its flag."""
_OPTION = "|".join(sorted(_OPTION_LABELS, key=len, reverse=True))
_NAMED_OPTION = re.compile(rf"(?<![\w-])--({_OPTION})(?![\w-])|^({_OPTION})(?=: )")
_FIELD_LABELS = {
    "at": translatable("At"),
    "when": translatable("Wait for a condition"),
    "knows": translatable("Knows"),
    "enters": translatable("Or enters"),
    "costs": translatable("Costs"),
    "paid_to": translatable("Paid to"),
    "object": translatable("In the room with"),
    "arrive": translatable("Arrive"),
    "currency": translatable("Currency"),
    "name": translatable("Name"),
    "home": translatable("Home"),
    "wakes": translatable("Wakes"),
    "sleeps": translatable("Goes to bed"),
    "only": translatable("Only for"),
    "time": translatable("Time"),
    "activity": translatable("Activity"),
    "place": translatable("Place"),
    "text": translatable("Words"),
    "id": translatable("Name"),
    "statement": translatable("Statement"),
    "start": translatable("Begins"),
    "end": translatable("Ends"),
}
"""The editor's labels for the keys that a problem can name away from their own fields."""
_KEY_ADVICE = "Set OPENAI_API_KEY instead."
_MISSING = re.compile(r'"(\w+)" is missing\. Add it\.')
_QUOTED_KEY = re.compile(r'(?<!called )(?<!not )"(\w+)"')


def in_screen_words(message: str, labels: Mapping[str, str] | None = None) -> str:
    """With the label of a field in place of each flag, and of each key that `labels` has."""
    known = labels or {}
    if (missing := _MISSING.fullmatch(message)) and missing[1] in known:
        return t("Fill in “{label}”.", label=known[missing[1]])
    message = _QUOTED_KEY.sub(lambda key: f"“{known[key[1]]}”" if key[1] in known else key[0], message)
    message = message.replace(_KEY_ADVICE, t("Put it in “{label}” instead.", label=t("Key")))
    return _NAMED_OPTION.sub(lambda flag: f"“{t(_OPTION_LABELS[flag[1] or flag[2]])}”", message)


def intervention_labels(kind: str) -> dict[str, str]:
    """The label of each field in the form of that kind of intervention, by its key."""
    details = INTERVENTION_KINDS[kind]
    labels = {details.key_of(name): t(blank.label) for name, blank in details.blanks().items()}
    return {"who": t("Who"), "text": t("Words")} | labels


def problem_in_screen_words(problem: Problem, labels: Mapping[str, str] | None = None) -> str:
    """A scenario's problem, for the editor. `labels` are those of the fields that it is shown beside."""
    known = {key: t(label) for key, label in _FIELD_LABELS.items()}
    for key in problem.keys:
        if problem.keys[0] in ("events", "acts") and key in INTERVENTION_KINDS:
            known |= intervention_labels(str(key))
    return in_screen_words(problem.message, known | dict(labels or {}))
