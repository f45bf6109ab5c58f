"""Detective in a browser."""
