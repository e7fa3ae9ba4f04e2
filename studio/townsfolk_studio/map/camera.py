"""Whom the camera follows when the user has chosen nobody."""

from townsfolk.api.places import World
from townsfolk.api.views.scene import Scene
from townsfolk_studio.map.marks import burning

_DOING = {"sleep": 0.0, "step": 1.5, "walk": 2.0, "talk": 3.0}
_LOYALTY = 1.0
"""How much more interesting someone else has to be, for the camera to leave whom it has."""


def most_interesting(world: World, scene: Scene, following: str | None = None) -> str | None:
    """Someone at a fire comes first, then a shout, a deed, a talk with many listeners, a walk, and being awake."""
    on_fire = {world.objects[path].place for path in burning(scene)}
    scores: dict[str, float] = {}
    for name, action in scene.actions.items():
        scores[name] = _DOING[action.kind]
        if action.place in on_fire:
            scores[name] += 8
        if action.step and action.step.errand:
            scores[name] += 2
    for line in scene.speaking():
        heard = 0.3 * min(len(line.hearers), 6) + (3 if line.act or not line.company else 0)
        for name in (line.speaker, *line.listeners[: line.company]):
            if name in scores:
                scores[name] += 1 + heard
    if following in scores:
        scores[following] += _LOYALTY
    return max(scores, key=scores.__getitem__, default=None)
