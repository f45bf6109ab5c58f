"""Nim, as a game for Parlour."""
