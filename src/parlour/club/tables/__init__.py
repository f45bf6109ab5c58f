"""Stored games: opening a table, seating it, and playing at it."""
