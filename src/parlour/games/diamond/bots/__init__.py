"""The bots of Diamond Thief, and its hints."""
