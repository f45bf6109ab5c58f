"""Looking back at a finished game of Detective."""
