"""Detective in words."""
