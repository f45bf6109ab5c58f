"""The bots of Kalendar Kruze, and its hints."""
