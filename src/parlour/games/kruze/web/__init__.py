"""Kalendar Kruze in a browser."""
