"""Has a model judge the stance of every line that the rules traced. It reads the story, and never changes it."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import cast

from townsfolk.analysis.history import History
from townsfolk.analysis.spread import traced_memories
from townsfolk.analysis.stance_question import StanceQuestion
from townsfolk.errors import Paused
from townsfolk.memory.sources import TalkSummary
from townsfolk.memory.topics import Matcher, Stance, words_of
from townsfolk.minds.consult import Verdict, consult, key_of
from townsfolk.minds.mind import Reply
from townsfolk.runs.accounts import beside_the_story
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.judge_options import Judge
from townsfolk.runs.open_minds import open_model, require_local_model
from townsfolk.storage.judge_replies import JudgeReplies

Progress = Callable[[int, int], object]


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
        verdicts = _ask_all(dict(zip(keys, questions, strict=True)), history.run, judge, replies, progress)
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


def _ask_all(
    questions: dict[str, StanceQuestion], run: RunFolder, judge: Judge, replies: JudgeReplies, progress: Progress | None
) -> dict[str, Verdict]:
    """By key, as many at once as the options allow."""
    options = judge.options
    if any(replies.load_reply(key, options.mind_label, 0) is None for key in questions):
        require_local_model(options)
    verdicts: dict[str, Verdict] = {}
    with closing(open_model(options)) as model:
        mind = beside_the_story(model, options, run, judge.allowance)
        pool = ThreadPoolExecutor(options.concurrency)
        try:
            answered = pool.map(lambda key: consult(mind, questions[key], key, replies), questions)
            for key, verdict in zip(questions, answered, strict=True):
                verdicts[key] = verdict
                if progress:
                    progress(len(verdicts), len(questions))
        except Paused as error:
            advice = "Ask for the report again, and no line that has been judged is paid for twice."
            raise type(error)(f"The judge stopped. {error} {advice}") from error
        finally:
            pool.shutdown(cancel_futures=True)
    return verdicts
