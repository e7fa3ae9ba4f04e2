"""A scenario once it has been read and checked, and the choices that its fields offer. All of it is immutable."""

from townsfolk.scenario.interventions import KINDS as INTERVENTION_KINDS
from townsfolk.scenario.models import MAX_HOURS, Scenario, Topic
from townsfolk.scenario.people import EVERYONE, STRONGEST_FEELING
from townsfolk.scenario.problems import Problem
from townsfolk.scenario.settings import PRESETS as SETTINGS_PRESETS
from townsfolk.scenario.settings import Settings
from townsfolk.world.check import Checked

__all__ = [
    "EVERYONE",
    "INTERVENTION_KINDS",
    "MAX_HOURS",
    "SETTINGS_PRESETS",
    "STRONGEST_FEELING",
    "Checked",
    "Problem",
    "Scenario",
    "Settings",
    "Topic",
]
