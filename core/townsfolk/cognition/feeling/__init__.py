"""Feeling: liking and trust for each acquaintance, and a mood that fades."""
