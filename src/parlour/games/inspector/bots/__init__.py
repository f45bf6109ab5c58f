"""A player that knows only its view and what it has been told. Hints come from it too."""
