"""Willy's options menu and Records Office. They are scripts of questions, asked in either way."""
