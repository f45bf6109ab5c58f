"""Diamond Thief in a terminal."""
