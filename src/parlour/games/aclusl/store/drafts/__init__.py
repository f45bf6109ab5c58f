"""The pack maker's drafts. Each belongs to a player."""
