"""Puts questions about a run to a model, outside its story. Replies are kept, so none is paid for twice."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from townsfolk.cognition.question import Aside
from townsfolk.minds.consult import Verdict, consult
from townsfolk.runs.accounts import beside_the_story
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.judge_options import Judge
from townsfolk.runs.open_minds import open_model, require_local_model
from townsfolk.storage.judge_replies import JudgeReplies

Progress = Callable[[int, int], object]


def ask_all(
    questions: Mapping[str, Aside[Any]], run: RunFolder, judge: Judge, replies: JudgeReplies, progress: Progress | None
) -> dict[str, Verdict]:
    """By key, as many at once as the options allow. Raises Paused if the model fails or a budget runs out."""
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
        finally:
            pool.shutdown(cancel_futures=True)
    return verdicts
