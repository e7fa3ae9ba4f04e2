"""A model's telling of a story. It is given one scene at a time, so that each paragraph's sources are known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from townsfolk.analysis.asides import Progress, ask_all
from townsfolk.cognition import wording
from townsfolk.cognition.question import TEXT, Aside, Schema, Unfit, one_of, record
from townsfolk.errors import Paused
from townsfolk.language.prose import has_words, mentions, shorten
from townsfolk.language.registry import language_for
from townsfolk.language.times import clock
from townsfolk.minds.consult import key_of
from townsfolk.minds.model.tokens import prompt_tokens
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.judge_options import Judge
from townsfolk.runs.meter import cost_at
from townsfolk.storage.judge_replies import JudgeReplies
from townsfolk.storage.ledger import Charge
from townsfolk.storytelling.parts import Chapter, Moment, Paragraph, Scene, SpokenLine, Story

RECORD = "narration"
NO_LINE = "none"
_SCENES_IN_A_CHAPTER, _BEATS_IN_A_SCENE = 4, 16
_TOKENS_WRITTEN = 90
_QUOTED = re.compile(r'["“„«「『]([^"“”«»「」『』]+)["”“»」』]|(?<!\w)[\'‘](\S+ [^\n]*?)[\'’](?!\w)')
_PREAMBLE = Path(__file__).with_name("narration.txt").read_text("utf-8").strip()


class Telling(BaseModel):
    """A model's answer. `line` is the number, in the prompt, of the line to be quoted."""

    paragraph: str
    line: str | int = NO_LINE


@dataclass(frozen=True, kw_only=True)
class NarrationQuestion(Aside[Telling], in_a_run=False):
    """Asks for one paragraph on a scene."""

    answer_type = Telling
    max_tokens = 400
    set_temperature: float = 0.0

    scene: Scene
    moment: Moment | None
    language: str | None

    @property
    def cited(self) -> tuple[int, ...]:
        """The scene, and any others from which its moment was drawn."""
        return tuple(dict.fromkeys([self.scene.id, *(self.moment.scenes if self.moment else ())]))

    @property
    def lines(self) -> dict[str, SpokenLine]:
        """Those that are shown, by their numbers in the prompt."""
        spoken = (beat for beat in self.scene.beats[:_BEATS_IN_A_SCENE] if isinstance(beat, SpokenLine))
        return {str(number): line for number, line in enumerate(spoken, 1)}

    def preamble(self) -> str:
        """The same for every paragraph, so that a server can cache it. A small model would retell an example."""
        return _PREAMBLE

    def prompt(self) -> str:
        scene, numbers = self.scene, {line.id: number for number, line in self.lines.items()}
        notes = [f"{scene.where}, {clock(scene.start)}."]
        for beat in scene.beats[:_BEATS_IN_A_SCENE]:
            notes.append(
                f"{numbers[beat.id]}) {_noted(beat)}" if isinstance(beat, SpokenLine) else shorten(beat.text, 400)
            )
        # That someone has heard news is plain from the lines, and would be told as a second hearing.
        notes += [f"Afterwards: {shorten(one.text, 200)}" for one in scene.outcomes if not one.topics][:4]
        if self.moment:
            notes.append(f"What matters most: {shorten(self.moment.text, 400)}")
        known = language_for(self.language)  # Given the bare code "en", a small model may write French.
        tongue = known.name if known else f'the language "{self.language}"'
        return "\n".join([*notes, f"\nTell only this, in your own words: two or three short sentences in {tongue}."])

    def schema(self) -> Schema:
        return record(paragraph=TEXT, line=one_of([*self.lines] or [NO_LINE]))

    def check(self, answer: Telling) -> Telling:
        text = shorten(wording.plain(answer.paragraph), 1500)
        if not has_words(text):
            raise Unfit('"paragraph" must tell what happened.')
        spoken = [beat.text for beat in self.scene.beats]
        for quoted in _QUOTED.finditer(answer.paragraph):
            words = quoted[1] or quoted[2]
            if has_words(words) and not any(_bare(words) in _bare(line) and mentions(line, words) for line in spoken):
                raise Unfit(f"Nobody said: {shorten(words, 80)} Use no quotation marks, and report what was said.")
        number = str(answer.line).strip(" ).")
        return Telling(paragraph=text, line=number if number in self.lines else NO_LINE)


def _noted(line: SpokenLine) -> str:
    to = f" to {', '.join(line.to)}" if line.to else ""
    manner = ", lying" if line.is_a_lie else ", in confidence" if line.in_confidence else ""
    return f"{line.speaker}{to}{manner}: {shorten(line.text, 300)} {line.act}".strip()


def _bare(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split()).strip(" ,.!?;…，。！？")


def _questions(story: Story, chapter: Chapter, moments: dict[int, list[Moment]]) -> Iterator[NarrationQuestion]:
    """Its weightiest scenes, in their order."""

    def weight(scene: Scene) -> tuple[float, int, int]:
        drama = max((moment.score for moment in moments.get(scene.id, ())), default=0)
        return drama, len(scene.outcomes), len(scene.beats)

    chosen = sorted(sorted(chapter.scenes, key=weight, reverse=True)[:_SCENES_IN_A_CHAPTER], key=lambda one: one.id)
    for scene in chosen:
        yield NarrationQuestion(
            scene=scene, moment=next(iter(moments.get(scene.id, ())), None), language=story.language
        )


def _by_chapter(story: Story) -> list[dict[str, NarrationQuestion]]:
    """Each chapter's questions, by key."""
    moments = story.moments_by_scene
    return [{key_of(one, 0): one for one in _questions(story, chapter, moments)} for chapter in story.chapters]


def with_narration(story: Story, run: RunFolder) -> Story:
    """With the paragraphs that are kept with the run. One whose scenes have since grown is left out."""
    kept = {one["key"]: one for one in run.journal.inbox.records(RECORD)}
    return _with_paragraphs(story, kept) if kept else story


def _with_paragraphs(story: Story, kept: dict[str, dict[str, str]]) -> Story:
    chapters = []
    for chapter, questions in zip(story.chapters, _by_chapter(story), strict=True):
        paragraphs = (
            Paragraph(one["text"], question.cited, question.lines.get(one["line"]), one["model"])
            for key, question in questions.items()
            if (one := kept.get(key))
        )
        chapters.append(replace(chapter, narration=tuple(paragraphs)))
    return replace(story, chapters=tuple(chapters))


class Narrator:
    """A model that is to tell a story. Making one asks nothing: see `forecast` first."""

    def __init__(self, story: Story, run: RunFolder, chosen: Judge) -> None:
        self._story, self._run, self._chosen = story, run, chosen
        self.model, self.local = chosen.options.mind_label, chosen.options.local
        journal = run.journal
        self._replies = JudgeReplies(journal.inbox, is_read_only=journal.database.is_read_only)
        self._questions = {key: one for own in _by_chapter(story) for key, one in own.items()}

    @property
    def forecast(self) -> Charge:
        """What the paragraphs that have not been paid for would take, second tries aside."""
        unpaid = [one for key, one in self._questions.items() if not self._replies.load_reply(key, self.model, 0)]
        tokens = sum(prompt_tokens(one.preamble(), one.prompt()) for one in unpaid), len(unpaid) * _TOKENS_WRITTEN
        charge = Charge(False, self.model, NarrationQuestion.kind, "", len(unpaid), *tokens)
        return charge._replace(cost=cost_at(self._chosen.options, charge))

    def narrate(self, progress: Progress | None = None) -> tuple[Story, int]:
        """The story with its narration, and how many paragraphs were left out because no answer could be used."""
        try:
            verdicts = ask_all(self._questions, self._run, self._chosen, self._replies, progress)
        except Paused as error:
            raise type(error)(f"The narration stopped. {error} No paragraph is paid for twice.") from error
        told = {
            key: {"key": key, "model": self.model, "text": answer.paragraph, "line": answer.line}
            for key, verdict in verdicts.items()
            if (answer := verdict.outcome)
        }
        journal = self._run.journal
        stored = {one["key"]: one for one in journal.inbox.records(RECORD)}
        for key, paragraph in told.items():
            if stored.get(key) != paragraph and not journal.database.is_read_only:
                journal.inbox.record(RECORD, paragraph)
        return _with_paragraphs(self._story, told), len(self._questions) - len(told)
