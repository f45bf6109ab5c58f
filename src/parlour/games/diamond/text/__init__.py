"""Diamond Thief in words."""
