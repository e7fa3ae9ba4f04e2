"""The addresses at which a browser gets a town's pictures."""

import hashlib
from functools import cached_property

from townsfolk.api import art
from townsfolk.api.art import kind_of
from townsfolk.api.scenario_types import Scenario
from townsfolk_studio.server import assets


class Scenery(art.Scenery):
    """Its pictures are drawn when they are first fetched."""

    def picture_address(self, most_pixels: int, scenario: Scenario | None = None) -> str:
        """Where a browser gets what `draw` draws. It is to be asked for each time that the picture is shown."""
        own = scenario and scenario.asset(scenario.world.picture)
        changed = own.stat().st_mtime_ns if own and own.is_file() else None
        identity = f"{self._identity} {most_pixels} {own} {changed}".encode()
        return assets.store_when_asked(identity, lambda: self.draw(most_pixels, scenario))

    def surround_address(self) -> str:
        """As `picture_address`, for what `draw_surround` draws."""
        return assets.store_when_asked(f"{self._identity} surround".encode(), self.draw_surround)

    @cached_property
    def _identity(self) -> str:
        """Names are left out, so that a town is not drawn again for a change of one."""
        places = [(place.area, place.outdoors) for place in self.world.places.values()]
        things = [(kind_of(thing.name), thing.tiles) for thing in self.world.objects.values()]
        return hashlib.sha256(repr((self.world.ground, places, things)).encode()).hexdigest()
