"""A story as plain data, for JSON."""

from typing import Any

from townsfolk.storytelling.parts import Deed, Paragraph, Scene, SpokenLine, Story


def as_data(story: Story) -> dict[str, Any]:
    """Chapters, moments and paragraphs refer to scenes by id."""
    iso = story.calendar.iso
    return {
        "title": story.title,
        "minds": story.minds,
        "following": story.following or None,
        "chapters": [
            {
                "title": chapter.title,
                "scenes": [scene.id for scene in chapter.scenes],
                "narration": [_paragraph(story, paragraph) for paragraph in chapter.narration],
            }
            for chapter in story.chapters
        ],
        "scenes": [_scene(story, scene) for scene in story.scenes],
        "moments": [
            {
                "kind": moment.kind,
                "time": iso(moment.minute),
                "text": moment.text,
                "people": list(moment.people),
                "score": moment.score,
                "scene": moment.scene,
                "scenes": list(moment.scenes),
            }
            for moment in story.moments
        ],
    }


def _scene(story: Story, scene: Scene) -> dict[str, Any]:
    return {
        "id": scene.id,
        "start": story.calendar.iso(scene.start),
        "end": story.calendar.iso(scene.end),
        "place": scene.place,
        "where": scene.where,
        "people": list(scene.people),
        "witnesses": list(scene.witnesses),
        "why": scene.why,
        "lines": [_line(story, line) for line in scene.lines],
        "deeds": [_deed(story, deed) for deed in scene.deeds],
        "outcomes": [_deed(story, outcome) for outcome in scene.outcomes],
        "topics": list(scene.topics),
        "things": list(scene.things),
    }


def _line(story: Story, line: SpokenLine) -> dict[str, Any]:
    return {
        "id": line.id,
        "time": story.calendar.iso(line.minute),
        "speaker": line.speaker,
        "text": line.text,
        "to": list(line.to),
        "act": line.act or None,
        "knew_false": line.is_a_lie,
        "in_confidence": line.in_confidence,
    }


def _deed(story: Story, deed: Deed) -> dict[str, Any]:
    return {"time": story.calendar.iso(deed.minute), "text": deed.text, "people": list(deed.people)}


def _paragraph(story: Story, paragraph: Paragraph) -> dict[str, Any]:
    quotation = paragraph.quotation and _line(story, paragraph.quotation)
    return {"text": paragraph.text, "scenes": list(paragraph.scenes), "quotation": quotation, "mind": paragraph.model}
