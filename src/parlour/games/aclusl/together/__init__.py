"""ACluSl for a whole class or party, who all answer at once. It is laid out as a game is."""
