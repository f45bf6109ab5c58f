"""ACluSl in a terminal."""
