"""What an agent did and chose, as Why? lists it."""

from collections import Counter
from collections.abc import Iterable

from townsfolk.api.times import Calendar
from townsfolk.api.views.life import Decision
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets.markup import line_key

_CHOICES = {
    "approaches": translatable("👋 chooses to talk with {subject}"),
    "is approached": translatable("👋 is approached by {subject}"),
    "joins": translatable("👋 joins a conversation"),
    "meets": translatable("👀 sees {subject}, and they talk"),
    "passes": translatable("👀 sees {subject}, and no talk comes of it"),
    "carries on": translatable("👀 sees the {subject} and carries on"),
    "lets be": translatable("👀 lets it be: {subject}"),
}
_LONGEST_LABEL = 160


def by_key(decisions: Iterable[Decision]) -> dict[str, Decision]:
    """Each under a name that an address can hold, and that stays the same as later ones are added."""
    keyed = {}
    in_minute: Counter[int] = Counter()
    for decision in decisions:
        if decision.line is None:
            in_minute[decision.minute] += 1
            keyed[f"{decision.minute}-{in_minute[decision.minute]}"] = decision
        else:
            keyed[line_key(decision.line)] = decision
    return keyed


def in_words(decision: Decision) -> str:
    """A choice in the reader's language. Anything else is in the story's own words."""
    if decision.kind in _CHOICES:
        return t(_CHOICES[decision.kind], subject=decision.subject)
    return decision.text


def labels(calendar: Calendar, decisions: dict[str, Decision]) -> dict[str, str]:
    """A label for each key. No two are alike, since a select box tells its options apart by their labels."""
    found = {}
    uses: Counter[str] = Counter()
    for key, decision in decisions.items():
        label = f"{short_time(calendar, decision.minute)}  {in_words(decision)}"[:_LONGEST_LABEL]
        uses[label] += 1
        found[key] = label if uses[label] == 1 else f"{label} ({uses[label]})"
    return found
