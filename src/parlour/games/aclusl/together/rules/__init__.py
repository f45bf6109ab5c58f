"""The rules of playing all at once."""
