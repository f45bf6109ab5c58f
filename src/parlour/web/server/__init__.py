"""The server process: listening, guarding, logging, starting and stopping."""
