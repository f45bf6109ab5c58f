"""A letter key works by its place on a keyboard that is set to Cyrillic."""

LATIN = dict(zip("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms", strict=True))


def as_latin(key: str) -> str:
    return LATIN.get(key.lower(), key)
