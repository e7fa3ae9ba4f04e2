"""A story as a file: a module for each format. In each, what people and models wrote stays text."""
