"""The rules of Kalendar Kruze."""
