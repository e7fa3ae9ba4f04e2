"""The player and the story, as a piece of HTML that needs no other file."""

from pathlib import Path

import jinja2

from townsfolk.analysis.history import History
from townsfolk.storytelling.building import story_of
from townsfolk.storytelling.formats import captions
from townsfolk.storytelling.narration import with_narration
from townsfolk.storytelling.parts import SpokenLine
from townsfolk.storytelling.playback.film import film_of


def playback_html(history: History) -> str:
    """The story can be read with scripts turned off."""
    story = with_narration(story_of(history), history.run)
    say = story.say
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.tests["spoken"] = lambda beat: isinstance(beat, SpokenLine)
    labels = {
        "play": say("Play"),
        "pause": say("Pause"),
        "time": say("Time"),
        "speed": say("Minutes a second"),
        "follow": say("Follow"),
        "everyone": say("The whole story"),
        "map": say("A map of the town and its people"),
        "highlights": say("Highlights"),
        "nothing": say("Nothing has happened yet but everyday routine."),
    }
    return templates.get_template("page.html").render(
        story=story, moments=story.moments_by_scene, captions=captions, labels=labels, film=film_of(history, story)
    )
