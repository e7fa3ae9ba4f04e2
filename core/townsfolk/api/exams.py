"""Sitting the exam."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from townsfolk.errors import InputError, Paused, suggest
from townsfolk.examining.marks import SceneMark, summary
from townsfolk.examining.play import Candidate, Stage
from townsfolk.examining.random_mind import RandomMind
from townsfolk.examining.record import ExamRecord, Progress
from townsfolk.examining.scene_files import BUNDLED_SCENES, Scene, read_scenes
from townsfolk.examining.scripted_mind import ScriptedMind
from townsfolk.examining.sitting import SharedVectors, sit
from townsfolk.home import slug, user_path
from townsfolk.minds.mind import Mind
from townsfolk.runs.accounts import allowance_of, beside_the_story
from townsfolk.runs.open_minds import open_model, require_local_model
from townsfolk.runs.options import Options
from townsfolk.runs.plugins import Plugins, split_plugins
from townsfolk.runs.resolve_options import suited_to_language, trust_servers_in, with_choices
from townsfolk.runs.stretches import release, rules_version
from townsfolk.runs.towns import open_own_mind
from townsfolk.runs.vectors import embedder_of

PARTS = {"open": False, "set-aside": True}
"""Whether the scenes of each are set aside."""
_YARDSTICKS = (ScriptedMind.label, RandomMind.label)


def exam(
    scenes: str | Path | None = None,
    *,
    skill: str | Sequence[str] = (),
    part: str | None = None,
    fresh: bool = False,
    progress: Callable[[int, int], object] | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Plays the bundled scenes, or the user's own, and marks them. `options` name the mind, as for a run.

    `mind` may also be "faultless" or "random". A model's replies are kept, and used again unless `fresh` is set.
    """
    chosen_scenes = _chosen(read_scenes(user_path(scenes) if scenes else BUNDLED_SCENES), skill, part)
    yardstick = options.pop("mind") if options.get("mind") in _YARDSTICKS else None
    given_plugins, options = split_plugins(options)
    plugins, chosen = Plugins(**given_plugins), with_choices(Options(hours=1), options)
    if yardstick and chosen.mind == "model":
        raise InputError(f"The {yardstick} mind needs no model. Give only one of the two.")
    trust_servers_in(options)
    require_local_model(chosen)
    own_label = yardstick or (plugins.mind.label if plugins.mind else None)
    record, began, done = ExamRecord(chosen, own_label), time.monotonic(), []
    has_ended = False
    skills = sorted({scene.skill for scene in chosen_scenes})
    at_start = Progress(is_bundled=scenes is None, skills=skills, part=part, of=len(chosen_scenes))

    def check_in() -> None:
        if has_ended or record.is_asked_to_stop:
            raise Paused("The exam was stopped. Start it again, and it goes on from there.")

    @cache
    def vectors_for(suited: Options) -> SharedVectors:
        return SharedVectors(embedder_of(suited))

    def stage_for(scene: Scene) -> Stage:
        vectors = vectors_for(suited_to_language(chosen, scene.scenario, options.get("embedder")))
        return Stage(vectors.for_a_take, chosen.seed, plugins, check_in)

    def on_mark(mark: SceneMark) -> None:
        done.append(mark)
        if scenes is None:
            record.keep(mark)
        record.keep_progress(at_start.model_copy(update={"done": len(done)}))
        if progress:
            progress(len(done), len(chosen_scenes))

    with record.sitting(), _model_of(chosen) as model:
        record.keep_progress(at_start)
        replies = record.replies()
        if fresh:
            replies.forget()
        mind = RandomMind() if yardstick == RandomMind.label else model
        candidate = Candidate(mind, open_own_mind(plugins), chosen.rehearsed_kinds, replies)
        # A user's own retriever or faculty need not be safe across threads.
        threads = chosen.concurrency if model and not (plugins.retriever or plugins.faculties) else 1
        try:
            marks = sit(
                chosen_scenes, stage_for, None if yardstick == ScriptedMind.label else candidate, threads, on_mark
            )
        finally:
            has_ended = True
        if own_label:
            replies.forget()  # Code can change under the same label, so its replies only serve to go on after a break.
    found = summary(marks)
    found["usage"] |= {"reused": replies.reused, "seconds": round(time.monotonic() - began, 1)}
    minds = {"mind": own_label or chosen.mind_label, "rehearse": list(chosen.rehearse)}
    return minds | {"release": release(), "rules": rules_version(), "seed": chosen.seed} | found


def _chosen(scenes: list[Scene], skill: str | Sequence[str], part: str | None) -> list[Scene]:
    """A skill may be named by any part of its name that only it has."""
    skills, wanted = sorted({scene.skill for scene in scenes}), set()
    for written in [skill] if isinstance(skill, str) else skill:
        found = [one for one in skills if slug(one) == slug(written)] or [s for s in skills if slug(written) in slug(s)]
        if len(found) != 1:
            raise InputError(f'There is no skill called "{written}". {suggest(written, skills)}')
        wanted.update(found)
    if part is not None and slug(part) not in PARTS:
        raise InputError(f'There is no part called "{part}". {suggest(part, PARTS)}')
    chosen = [
        scene
        for scene in scenes
        if (not wanted or scene.skill in wanted) and (part is None or scene.file.set_aside == PARTS[slug(part)])
    ]
    if not chosen:
        raise InputError(f'None of those scenes is in the part "{part}".')
    return chosen


@contextmanager
def _model_of(options: Options) -> Iterator[Mind | None]:
    """With the budgets that the options give it, for this exam alone. None if they name no model."""
    if options.mind != "model":
        yield None
        return
    model = open_model(options)
    try:
        yield beside_the_story(model, options, None, allowance_of(options.token_budget, options.budget))
    finally:
        model.close()
