"""The rules of Inspector X."""
