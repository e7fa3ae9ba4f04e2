"""Tables and figures, read from a journal."""
