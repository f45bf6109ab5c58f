"""Alembic migrations. A released one never changes; `schema.REVISION` names the latest."""
