"""The base of all that a scene can expect."""

from collections.abc import Iterator

from townsfolk.examining.take import Take
from townsfolk.scenario.fields import Authored, Name


class Rule(Authored):
    """One thing that is expected of one person."""

    who: Name

    def faults(self, take: Take) -> Iterator[str]:
        """Nothing, if the take meets it."""
        raise NotImplementedError
