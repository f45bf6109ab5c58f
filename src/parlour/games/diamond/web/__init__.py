"""Diamond Thief in a browser."""
