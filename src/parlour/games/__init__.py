"""The five games that come with Parlour. Each is a plug-in, named in pyproject.toml."""
