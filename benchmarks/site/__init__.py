"""Parlour inside the browser, measured against a server."""
