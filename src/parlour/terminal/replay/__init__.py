"""A finished game, step by step, in a terminal."""
