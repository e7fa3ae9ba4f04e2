"""A run that is served to a game: its writer takes requests between minutes, and tells listeners what it does."""
