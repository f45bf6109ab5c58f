"""The database: opening it, its tables, its transactions, and hearing of changes."""
