from hashlib import blake2b

from parlour.games.kruze.bots.outlook import ruin
from parlour.games.kruze.rules.year import FIRST_DAY, STRETCH_DAY


def test_the_danger_of_going_broke_is_the_same_to_the_last_bit_in_every_python():
    days = range(FIRST_DAY, STRETCH_DAY + 1)
    dangers = [ruin(day, cash) for day in days for cash in range(0, 4_001, 25)]
    assert blake2b(repr(dangers).encode(), digest_size=8).hexdigest() == "1e6c8ae9dc5b5501"
