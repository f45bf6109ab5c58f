"""A game on the whole screen, with single keys and the mouse."""
