"""What Kalendar Kruze keeps beyond a table: game files, and the Records Office."""
