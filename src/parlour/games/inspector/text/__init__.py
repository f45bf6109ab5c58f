"""Inspector X in words."""
