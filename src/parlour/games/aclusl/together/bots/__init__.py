"""Bots that fill seats."""
