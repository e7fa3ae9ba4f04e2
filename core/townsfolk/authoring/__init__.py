"""Making and changing scenarios: safe edits to their files, templates, generated and drafted towns, and packs."""
