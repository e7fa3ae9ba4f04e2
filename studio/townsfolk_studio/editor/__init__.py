"""The scenario editor: its state, its forms, and a file for each of its tabs."""
