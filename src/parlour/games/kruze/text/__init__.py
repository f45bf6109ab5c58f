"""Kalendar Kruze in words."""
