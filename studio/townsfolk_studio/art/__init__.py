"""The pictures on the map, all drawn by this code."""
