"""A change of heart: a feeling that turns into its opposite or swings far at once, or a goal that is given up."""

from collections.abc import Iterator

from townsfolk.cognition.reflecting.state import GoalChanged
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.moments.finding import Finding
from townsfolk.storytelling.outcomes import FeelingChange, changed_feeling, changed_goal, feeling_changes

_A_SWING = 2


def changes_of_heart(evidence: Evidence) -> Iterator[Finding]:
    """A turn may be slow, by way of indifference. One who keeps turning is less remarkable each time."""
    last_held: dict[tuple[str, str, str], int] = {}
    turns: dict[tuple[str, str], int] = {}
    for change in feeling_changes(evidence):
        pair, swings = (change.agent, change.after.about), {}
        for scale in ("liking", "trust"):
            before, after = getattr(change.before, scale), getattr(change.after, scale)
            held = before or last_held.get((*pair, scale), 0)
            last_held[(*pair, scale)] = after or held
            # To take at once to someone for whom one felt nothing is no change of heart.
            if held * after < 0 or after - before <= -_A_SWING or (before < 0 and after - before >= _A_SWING):
                swings[scale] = after - (held if held * after < 0 else before)
        if swings:
            earlier, turns[pair] = turns.get(pair, 0), turns.get(pair, 0) + 1
            aggravation = max(map(abs, swings.values())) - _A_SWING + len(swings) - earlier
            text, outcome = _turn(evidence, change, swings), changed_feeling(evidence, change)
            yield Finding("change of heart", text, pair, outcome, aggravation=aggravation)
    for minute, event in evidence.history.each(GoalChanged):
        if event.status == "given up":
            outcome = changed_goal(evidence, minute, event)
            yield Finding("change of heart", outcome.text, (event.agent,), outcome)


def _turn(evidence: Evidence, change: FeelingChange, swings: dict[str, int]) -> str:
    say, blanks = evidence.say, {"name": change.agent, "other": change.after.about}
    if "liking" in swings:
        told = say("{name} warmed to {other}." if swings["liking"] > 0 else "{name} turned against {other}.", **blanks)
    else:
        told = say(
            "{name} came to trust {other}." if swings["trust"] > 0 else "{name} lost faith in {other}.", **blanks
        )
    is_fresh = change.after.impression and change.after.impression != change.before.impression
    return say.joined(told, say("“{words}”", words=change.after.impression) if is_fresh else "")
