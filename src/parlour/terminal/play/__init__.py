"""Playing at a table from a terminal, in words or in JSON lines."""
