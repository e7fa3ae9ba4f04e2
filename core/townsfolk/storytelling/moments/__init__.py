"""Finds a run's drama in the structure of its journal, with no model: a file for each kind."""
