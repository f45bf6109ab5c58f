"""The rules of each scene: what an action does there, and what can be chosen."""
