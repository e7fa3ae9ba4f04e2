"""A run as a game sees it and plays in it. `townsfolk.bridge` puts this on HTTP."""
