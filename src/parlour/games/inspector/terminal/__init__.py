"""Inspector X in a terminal."""
