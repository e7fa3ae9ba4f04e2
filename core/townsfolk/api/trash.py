"""Deleting a scenario so that it can be put back, and what is in the trash."""

from townsfolk.authoring.user_scenarios import delete_scenario
from townsfolk.runs.trash import DAYS_KEPT, Deleted, empty_trash, trash, undelete

__all__ = ["DAYS_KEPT", "Deleted", "delete_scenario", "empty_trash", "trash", "undelete"]
