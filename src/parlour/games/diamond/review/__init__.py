"""Looking back at a finished game of Diamond Thief."""
