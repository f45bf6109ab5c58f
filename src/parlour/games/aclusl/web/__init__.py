"""ACluSl in a browser."""
