"""The words that stand round a story's scenes, which are the same in every format."""

import re

from townsfolk.language.times import clock
from townsfolk.storytelling.parts import MomentKind, Paragraph, Scene, SpokenLine, Story

MOST_HIGHLIGHTS = 10
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def one_line(text: str) -> str:
    """With no line breaks, which mean something in every format, and nothing that would steer a terminal."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def kind_name(story: Story, kind: MomentKind) -> str:
    """Such as "A promise broken"."""
    say = story.say
    return {
        "broken promise": say("A promise broken"),
        "betrayal": say("A confidence betrayed"),
        "lie": say("A lie to someone who knew better"),
        "change of heart": say("A change of heart"),
        "rumour comes home": say("A rumour comes home"),
        "danger": say("A danger"),
        "vote": say("A vote"),
        "gathering": say("A gathering"),
        "shock": say("A shock"),
    }[kind]


def about(story: Story) -> str:
    """What made it, and whom or what it follows."""
    say = story.say
    return say.joined(
        say("Simulated with Townsfolk, on: {minds}.", minds=story.minds),
        say("In a rehearsal, rules stand in for a model.") if "rehears" in story.minds else "",
        say("It follows {name}.", name=story.following) if story.following else "",
    )


def scene_name(story: Story, number: int) -> str:
    """Such as "Scene 3"."""
    return story.say("Scene {number}", number=number)


def heading(scene: Scene) -> str:
    """Where and when."""
    return f"{scene.where}, {clock(scene.start)}"


def cast(story: Story, scene: Scene) -> str:
    """Who took part, and why the first of them began it."""
    say = story.say
    if not scene.lines:
        return ""
    nearby = say("Within earshot: {names}.", names=say.listed(scene.witnesses)) if scene.witnesses else ""
    why = say("{name} thought: {view}", name=scene.people[0], view=scene.why) if scene.why else ""
    return say.joined(say("Present: {names}.", names=say.listed(scene.people)), nearby, why)


def manner(story: Story, line: SpokenLine) -> str:
    """How it was said, if not plainly."""
    say = story.say
    ways = [
        (line.is_a_lie, say("lying")),
        (line.in_confidence, say("in confidence")),
        (not line.to, say("calling out")),
    ]
    return say.between_items.join(way for applies, way in ways if applies)


def narrated(story: Story, paragraph: Paragraph) -> str:
    """The model's words, and then the line that it chose, unless they have that already."""
    line = paragraph.quotation
    if line is None or line.text in paragraph.text:
        return paragraph.text
    return story.say.joined(paragraph.text, story.say("{name}: “{words}”", name=line.speaker, words=line.text))


def narrator(story: Story, paragraph: Paragraph) -> str:
    """Which model wrote it."""
    return story.say("Narrated by {model}", model=paragraph.model.removeprefix("model:"))
