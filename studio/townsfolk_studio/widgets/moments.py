"""A run's moments of drama, as the scrubber fetches them. No page waits while they are found."""

import json
from pathlib import Path

from townsfolk import TownsfolkError
from townsfolk.api.views.story import StoryReader, captions
from townsfolk_studio.server import assets

_MOST_MARKED = 40


def moments_address(reader: StoryReader, run: tuple[Path, int | None], *, is_live: bool) -> str:
    """`run` is its folder and its identity. The address changes when there may be new moments."""

    def listed() -> bytes:
        try:
            story = reader.story()
        except TownsfolkError:  # The page says what is wrong with the run, or that it has been deleted.
            return b"[]"
        marked = story.moments[:_MOST_MARKED]
        return json.dumps(
            [[one.minute, f"{captions.kind_name(story, one.kind)}: {one.text}"] for one in marked]
        ).encode()

    return assets.make_when_asked(repr((run, reader.edition(is_live=is_live))).encode(), "json", listed)
