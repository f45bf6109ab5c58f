"""The keys that spell out a row of an ACluSl puzzle."""

from parlour.games.aclusl.rules.letters import key_of


def keys_of(text):
    return frozenset(filter(None, map(key_of, text)))
