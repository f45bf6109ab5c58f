"""Kalendar Kruze in a terminal."""
