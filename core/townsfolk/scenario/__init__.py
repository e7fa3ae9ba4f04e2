"""Authored data: its models, YAML files, checks and importers."""
