"""A run on HTTP, for games. It reaches the run through `townsfolk.api` alone."""
