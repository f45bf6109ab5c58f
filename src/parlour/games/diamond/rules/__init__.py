"""The rules of Diamond Thief."""
