"""Has a model judge the stance of every line that the rules traced. It reads the story, and never changes it."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from townsfolk.analysis.asides import Progress, ask_all
from townsfolk.analysis.history import History
from townsfolk.analysis.spread import traced_memories
from townsfolk.analysis.stance_question import StanceQuestion
from townsfolk.errors import Paused
from townsfolk.memory.sources import TalkSummary
from townsfolk.memory.topics import Matcher, Stance, words_of
from townsfolk.minds.consult import key_of
from townsfolk.minds.mind import Reply
from townsfolk.runs.judge_options import Judge
from townsfolk.storage.judge_replies import JudgeReplies


@dataclass(frozen=True, slots=True)
class JudgedLine:
    """`by_model` is a stance or "unrelated". It is None if no answer was usable, and `reason` then says why."""

    topic: str
    speaker: str
    text: str
    by_rules: Stance
    by_model: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Judging:
    """What a judge made of a run. `paid_for` are the replies that were not kept from before."""

    lines: list[JudgedLine]
    paid_for: list[Reply]


def judge_stances(
    history: History, matchers: Sequence[Matcher], judge: Judge, progress: Progress | None = None
) -> Judging:
    """Overrules the matchers with the model's stances. Raises Paused if the model fails or a budget runs out."""
    traced = [(matcher, *line) for matcher in matchers for line in _traced_lines(history, matcher)]
    questions = [
        StanceQuestion(statement=matcher.topic.statement, speaker=speaker, text=text)
        for matcher, text, speaker, _ in traced
    ]
    keys = [key_of(question, 0) for question in questions]
    journal = history.run.journal
    replies = JudgeReplies(journal.inbox, is_read_only=journal.database.is_read_only)
    try:
        verdicts = ask_all(dict(zip(keys, questions, strict=True)), history.run, judge, replies, progress)
    except Paused as error:
        advice = "Ask for the report again, and no line that has been judged is paid for twice."
        raise type(error)(f"The judge stopped. {error} {advice}") from error
    finally:
        if replies.new and journal.database.is_read_only:
            warnings.warn(f"{history.run.path} is read-only, so the judge's replies are not kept.", stacklevel=4)
    lines = []
    for (matcher, text, speaker, by_rules), key in zip(traced, keys, strict=True):
        if answer := verdicts[key].outcome:
            matcher.overrule(text, speaker, None if answer.stance == "unrelated" else cast(Stance, answer.stance))
            lines.append(JudgedLine(matcher.topic.id, speaker, text, by_rules, answer.stance, answer.reason))
        else:
            lines.append(JudgedLine(matcher.topic.id, speaker, text, by_rules, None, verdicts[key].fallback or ""))
    return Judging(lines, replies.new)


def _traced_lines(history: History, matcher: Matcher) -> Iterator[tuple[str, str, Stance]]:
    """Each text, speaker and stance by the rules, once however many heard it.

    A talk's summary is judged too, or one who only heard a denial could be counted as knowing from that.
    """
    memories = traced_memories(history, matcher)
    found = {(line.text, line.speaker): matcher.stance(line.text, line.speaker) for line in history.lines}
    for memory in memories:
        if memory.source.is_news_from_outside or isinstance(memory.source, TalkSummary):
            found[words_of(memory)] = found.get(words_of(memory)) or matcher.stance_in(memory)
    return ((text, speaker, stance) for (text, speaker), stance in found.items() if stance)
