"""The part of a shared page in which a run is played back on its map, beside its story."""
