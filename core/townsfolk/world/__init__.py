"""The town as laid out: the place tree, the tile grid, paths, and who can see what."""
