"""The rules of Detective."""
