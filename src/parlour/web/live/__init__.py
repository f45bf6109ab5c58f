"""Open tables: their WebSockets, and what is sent over them."""
