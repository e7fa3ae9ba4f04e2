"""Every number in the agents' cognition. A scenario overrides them under `settings`."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field, ValidationError, model_validator

from townsfolk.errors import InputError, suggest
from townsfolk.scenario.fields import Authored

PAPER = {
    "paper_retrieval": True,
    "everyday_importance": 0,
    "rate_in_passing": False,
    "rating_batch": 1,
    "rating_wait": 0,
    "plan_at_once": 60,
    "retrieved_in_talk": 10,
    "memory_length": 20_000,
    "lines_in_view": 100,
    "repeat_steps_for": 0,
    "weigh_at_once": 1,
    "familiar_for": 1,
    "reconsider_after": 1,
    "rate_in_words": False,
    "keep_in_mind": False,
    "news_in_mind": 0,
    "commitments": False,
    "day_outline": False,
    "replan_changes_only": False,
    "reflection_gap": 1,
    "company": 2,
    "talk_rest": 0,
    "retrieve_text_once": False,
    "least_relevance": 0,
    "lean_recall": False,
    "summarise_memories": True,
    "summary_at_once": False,
    "place_with_step": False,
    "acts": False,
    "feelings": False,
    "goals_change": False,
    "talk_as_chat": False,
    "brief_steps": False,
}
"""Every shortcut and addition of ours, turned off."""
PRESETS: dict[str, dict[str, Any]] = {
    "paper": PAPER,
    "thrifty": {
        "line_limit": 7,
        "lines_for_joining": 1,
        "talk_rest": 45,
        "lines_in_view": 3,
        "retrieved_in_talk": 1,
        "news_in_mind": 2,
        "retrieved": 3,
        "memory_length": 200,
        "reflection_window": 50,
        "reflection_insights": 3,
        "diary_when_needed": True,
    },
    "no-reflection": {"reflection": False},
    "no-reflection-or-plans": {"reflection": False, "planning": False},
    "no-memory": {"reflection": False, "planning": False, "memory": False},
}
_FIRST_PAPER = {
    "everyday_importance": 0,
    "rate_in_passing": False,
    "rating_batch": 1,
    "rating_wait": 0,
    "plan_at_once": 60,
    "repeat_steps_for": 0,
    "weigh_at_once": 1,
    "familiar_for": 1,
    "reconsider_after": 1,
}
"""Values by which a stored run shows that it had the `paper` preset, though it lacks some of the settings below."""
_ADDED_TO_PAPER = ("paper_retrieval", "acts", "feelings", "goals_change", "talk_as_chat", "brief_steps", "lean_recall")
RENAMED: dict[str, str] = {}
"""A released setting keeps working: one that gets a new name is entered here, under its old one."""


def with_preset(written: Mapping[str, Any]) -> dict[str, Any]:
    """With "preset" replaced by the settings that it stands for. Those given beside it win."""
    given = {str(key).strip().lower(): value for key, value in written.items()}
    given = {RENAMED.get(key, key): value for key, value in given.items()}
    name = str(given.pop("preset", "")).strip().lower()
    if name and name not in PRESETS:
        raise ValueError(f'There is no preset called "{name}". {suggest(name, PRESETS)}')
    return PRESETS.get(name, {}) | given


def known_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    """A stored run's settings, less any that today's rules do not have. Its past does not depend on them."""
    renamed = {RENAMED.get(name, name): value for name, value in stored.items()}
    if 2 * sum(renamed.get(name) == value for name, value in _FIRST_PAPER.items()) > len(_FIRST_PAPER):
        renamed = {name: PAPER[name] for name in _ADDED_TO_PAPER} | renamed
    return {name: value for name, value in renamed.items() if name in Settings.model_fields}


class Settings(Authored):
    """The numbers of cognition. A preset changes several at once."""

    memory: bool = Field(default=True, description="Whether agents retrieve anything at all.")
    paper_retrieval: bool = Field(
        default=False,
        description="Whether relevance is the paper's: a cosine alone, which counts no more than recency.",
    )
    recency_decay: float = Field(
        default=0.995, gt=0, le=1, description="Recency kept for each game hour since last access."
    )
    recency_weight: float = Field(default=1, ge=0, description="Weight of recency in retrieval.")
    importance_weight: float = Field(default=1, ge=0, description="Weight of importance in retrieval.")
    relevance_weight: float = Field(default=1, ge=0, description="Weight of relevance in retrieval.")
    retrieved: int = Field(default=5, ge=1, le=100, description="Memories retrieved for each query.")
    retrieved_in_talk: int = Field(default=3, ge=1, le=100, description="The same, for a line or a reaction.")
    least_relevance: float = Field(
        default=0.25, ge=0, le=1, description="The relevance below which a line brings no memory to mind."
    )
    lean_recall: bool = Field(
        default=True,
        description="Whether small talk, and what hardly bears on a question, is left out of what it retrieved.",
    )
    retrieve_text_once: bool = Field(
        default=True, description="Whether a text that was remembered many times is retrieved only once."
    )
    summarise_memories: bool = Field(
        default=False, description="Whether a line or a reaction is given a summary of its memories, at one more call."
    )
    summary_at_once: bool = Field(
        default=True, description="Whether an agent's summary of itself is one question, or three."
    )
    news_in_mind: int = Field(default=3, ge=0, le=100, description="Pieces of news that a speaker has in mind.")
    keep_in_mind: bool = Field(
        default=True, description="Whether prompts hold mood, views of those present, the last hour and promises."
    )
    memory_length: int = Field(default=260, ge=80, description="Characters of a memory that a prompt holds.")

    unrated_importance: int = Field(default=5, ge=1, le=10, description="Importance of a memory until it is rated.")
    whisper_importance: int = Field(default=9, ge=1, le=10, description="Importance of a whisper.")
    announcement_importance: int = Field(default=8, ge=1, le=10, description="Importance of an announcement.")
    secret_importance: int = Field(default=9, ge=1, le=10, description="Importance of one's own secret.")
    everyday_importance: int = Field(
        default=2, ge=0, le=10, description="Importance of everyday acts, done or seen. With 0 each is rated."
    )
    rate_in_passing: bool = Field(
        default=True, description="Whether a recap rates its lines, and what is derived takes after its evidence."
    )
    rate_in_words: bool = Field(default=True, description="Whether importance is asked for in words, or in numbers.")
    rating_batch: int = Field(default=20, ge=1, le=100, description="Most memories rated in one question.")
    rating_wait: int = Field(default=300, ge=0, description="Minutes that a memory waits for its batch to fill.")

    reflection: bool = Field(default=True, description="Whether agents reflect.")
    reflection_threshold: int = Field(default=150, ge=1, description="Summed importance past which an agent reflects.")
    reflection_gap: int = Field(default=240, ge=1, description="Fewest minutes between reflections.")
    reflection_window: int = Field(default=100, ge=1, description="Latest memories from which questions are drawn.")
    reflection_questions: int = Field(default=3, ge=1, le=10, description="Questions in a round of reflection.")
    reflection_insights: int = Field(default=5, ge=1, le=20, description="Most insights in a round.")

    planning: bool = Field(
        default=True, description="Whether agents plan. If not, each keeps to routine and meals, and promises nothing."
    )
    commitments: bool = Field(default=True, description="Whether what is agreed is noted, with its day and hour.")
    diary_when_needed: bool = Field(
        default=False,
        description="Whether an empty diary stays shut after a talk whose recap says that no plans were made.",
    )
    day_outline: bool = Field(default=True, description="Whether the planner is offered an outline of its day.")
    replan_changes_only: bool = Field(
        default=True, description="Whether a replan asks only for what changes, or for the whole rest of the day."
    )
    plan_at_once: int = Field(
        default=180, ge=60, le=480, description="Minutes of a block whose steps one question asks for."
    )
    place_with_step: bool = Field(
        default=True, description="Whether a step's place comes with the step, or by a question for each level."
    )
    brief_steps: bool = Field(
        default=True,
        description="Whether a mind writes only a step's activity and object, or all its details.",
    )
    repeat_steps_for: int = Field(
        default=3,
        ge=0,
        description="Days for which the hours and steps of everyday work serve for the same work again.",
    )
    fewest_blocks: int = Field(default=5, ge=1, le=24, description="Fewest blocks asked for in a day's plan.")
    most_blocks: int = Field(default=8, ge=1, le=24, description="Most blocks asked for in a day's plan.")
    shortest_step: int = Field(default=5, ge=1, le=30, description="Minutes in the shortest step.")
    longest_step: int = Field(default=15, ge=2, le=120, description="Minutes in the longest step.")
    plan_ahead: int = Field(default=60, ge=1, description="Minutes before an hour begins that its steps are asked for.")

    walking_speed: int = Field(default=12, ge=1, le=100, description="Tiles walked in a minute.")
    sight_radius: int = Field(default=8, ge=1, description="Tiles that an agent sees, in the same room.")
    attention: int = Field(default=3, ge=1, description="Most things noticed in one look.")
    familiar_for: int = Field(
        default=180, ge=1, description="Minutes for which a person's unchanged act is not noted again."
    )
    earshot: int = Field(default=4, ge=0, description="Tiles within which a line is overheard.")

    reconsider_after: int = Field(default=45, ge=1, description="Minutes before weighing up the same person again.")
    weigh_at_once: int = Field(default=4, ge=1, le=10, description="Most people in view weighed up in one reaction.")
    catch_up: int = Field(default=5, ge=0, description="Most minutes spent catching up with someone to talk.")
    line_limit: int = Field(default=10, ge=2, le=100, description="Most lines in a conversation of two.")
    lines_in_view: int = Field(default=16, ge=2, description="Latest lines of a talk that a speaker's prompt holds.")
    talk_as_chat: bool = Field(
        default=True, description="Whether a speaker's later lines are asked for as turns of one chat, or each anew."
    )
    company: int = Field(default=5, ge=2, le=20, description="Most people in one conversation.")
    lines_for_joining: int = Field(default=3, ge=0, le=100, description="Lines added to the limit for each who joins.")
    talk_rest: int = Field(default=20, ge=0, description="Minutes after a talk before an agent looks for another.")
    talk_cooldown: int = Field(default=180, ge=0, description="Minutes before the same pair talks again.")

    acts: bool = Field(default=True, description="Whether a line or a reaction may carry an act.")
    listen_for: int = Field(
        default=24, ge=0, description="Most minutes before a bystander weighs a talk that is still going on."
    )
    pursue_for: int = Field(default=90, ge=1, description="Most minutes for which an act seeks or follows someone.")
    places_searched: int = Field(default=4, ge=1, le=20, description="Most places in which someone is looked for.")
    avoid_for: int = Field(default=180, ge=0, description="Minutes for which one who is avoided gets no talk.")
    feelings: bool = Field(default=True, description="Whether agents have liking and trust for each other.")
    mood_lasts: int = Field(default=360, ge=1, description="Minutes after which a mood has faded away.")
    goals_change: bool = Field(default=True, description="Whether goals are done, given up and formed on reflection.")
    most_goals: int = Field(default=4, ge=0, description="An agent with this many goals forms no new one.")

    quick_thought: int = Field(
        default=2, ge=1, description="Minutes that a line, a reaction, the diary or an urgent plan takes."
    )
    short_thought: int = Field(
        default=10, ge=1, description="Minutes that a rating takes, or a recap for which the diary does not wait."
    )
    long_thought: int = Field(
        default=30, ge=1, description="Minutes that a summary, a plan or each half of a reflection takes."
    )

    speech_temperature: float = Field(default=0.5, ge=0, le=2, description="The model's temperature for a line.")
    reaction_temperature: float = Field(
        default=0.5, ge=0, le=2, description="The same, for a reaction, a search and a vote."
    )
    planning_temperature: float = Field(default=0.3, ge=0, le=2, description="The same, for days, hours and steps.")
    reflection_temperature: float = Field(
        default=0.7, ge=0, le=2, description="The same, for reflection, and for a faculty of your own."
    )
    judgement_temperature: float = Field(
        default=0.2, ge=0, le=2, description="The same, for ratings, habits, summaries, recaps and commitments."
    )
    interview_temperature: float = Field(default=0.3, ge=0, le=2, description="The same, for an interview.")

    @model_validator(mode="before")
    @classmethod
    def _takes_a_preset(cls, given: Any) -> Any:
        return with_preset(given) if isinstance(given, dict) else given

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """Raises InputError. `changes` may name a preset."""
        try:
            changes = with_preset(changes)
            if odd := [name for name in changes if name not in Settings.model_fields]:
                raise InputError(f'There is no setting called "{odd[0]}". {suggest(odd[0], Settings.model_fields)}')
            return Settings.model_validate(dict(self) | changes)
        except ValidationError as error:
            first = error.errors()[0]
            where = "".join(f"{name}: " for name in first["loc"])
            raise InputError(where + first["msg"].removeprefix("Value error, ")) from error
        except ValueError as error:
            raise InputError(str(error)) from error

    @model_validator(mode="after")
    def _ranges_hold(self) -> Self:
        if self.longest_step < 2 * self.shortest_step:
            raise ValueError("longest_step must be at least twice shortest_step, so that steps can fill any hour.")
        if self.most_blocks < self.fewest_blocks:
            raise ValueError("most_blocks must be at least fewest_blocks.")
        return self
