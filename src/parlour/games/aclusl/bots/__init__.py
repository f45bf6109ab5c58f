"""The bots of ACluSl, and its hints."""
