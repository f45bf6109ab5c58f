"""Inspector X in a browser."""
