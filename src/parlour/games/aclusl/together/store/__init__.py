"""Stored games as lessons: their reports, and their homework."""
