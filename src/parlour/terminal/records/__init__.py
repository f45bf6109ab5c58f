"""Records and halls of fame in a terminal."""
