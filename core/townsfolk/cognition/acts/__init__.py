"""Acts: what an agent does to the world or to another agent on purpose, with a line or as a reaction."""
