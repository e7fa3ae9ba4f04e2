"""A run on disk, and the one process that writes it."""
