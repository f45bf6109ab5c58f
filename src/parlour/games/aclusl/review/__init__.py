"""Looking back at a finished game of ACluSl."""
