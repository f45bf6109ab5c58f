"""Looking back at a finished game of Inspector X."""
