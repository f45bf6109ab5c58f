"""From one viewer's view of a table to HTML."""
