"""Puts a run's state together with today's cognition and the user's plug-ins."""

from townsfolk.cognition.faculties import Cognition
from townsfolk.cognition.own_faculty import OwnFaculty
from townsfolk.engine.clock import Clock
from townsfolk.engine.state import State
from townsfolk.engine.town import Town
from townsfolk.memory.own_retriever import OwnRetriever
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.own import OwnMind
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.plugins import Plugins
from townsfolk.scenario.models import Scenario


def open_town(run: RunFolder, state: State, vectors: Vectors, scenario: Scenario, plugins: Plugins) -> Town:
    """The run's town in that state, under that version of its scenario."""
    own = plugins.retriever
    retriever = OwnRetriever(own.required(), vectors, scenario.settings, scenario.calendar) if own else None
    return Town(scenario, run.world, state, vectors, retriever)


def open_clock(town: Town, plugins: Plugins) -> Clock:
    """A clock for the town, with the built-in faculties and the user's own."""
    town.own_faculties = {faculty.label: OwnFaculty(faculty.required()) for faculty in plugins.faculties}
    return Clock(town, Cognition(list(town.own_faculties.values())))


def open_own_mind(plugins: Plugins) -> OwnMind | None:
    """None if the run has no mind of the user's own."""
    return OwnMind(plugins.mind.required()) if plugins.mind else None
