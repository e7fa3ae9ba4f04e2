"""A run as a story: its scenes, its drama, a model's narration of it, and the forms in which it is written out."""
