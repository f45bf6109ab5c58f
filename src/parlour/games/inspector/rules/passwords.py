"""The passwords to heaven."""

from parlour.engine.dice import Stream

_WORDS = """
almond anthem aurora ballad balsam blossom candle canopy carol cherub chorus cinnamon clover comet
cymbal daybreak dewdrop dove emerald feather firefly garland glimmer halo harbour harp harvest
heather honey ivory jasmine jubilee juniper lantern lark laurel lilac lullaby marigold meadow
mercy moonbeam myrtle nectar nimbus opal orchard pearl pilgrim primrose rainbow saffron sapphire
seraph snowdrop sparrow sunrise thistle trumpet twilight velvet violet willow zephyr
"""
PASSWORDS = tuple(_WORDS.split())


def another_password(old: str, dice: Stream) -> str:
    return dice.pick([word for word in PASSWORDS if word != old])
