"""ACluSl in words."""
