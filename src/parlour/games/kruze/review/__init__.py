"""Looking back at a finished game of Kalendar Kruze."""
