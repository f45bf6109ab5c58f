"""Detective in a terminal."""
