import random

from parlour.club.history import records
from parlour.club.people import guests, naming
from parlour.club.people.devices import TERMINAL, Device
from tests.support.finished import finished


def test_the_latest_few_are_the_first_of_everybody(database, clock):
    dice = random.Random(7)
    for number in range(60):
        clock.now += 1_000
        # Some play all the time, and some have not played for long.
        name = f"P{dice.randrange(12 if number < 25 else 3)}"
        finished(
            database, "diamond", name, status=dice.choice(["ended"] * 4 + ["closed", "playing"])
        )
    naming.take_name(database, Device("phone"), "Newcomer")
    everybody = guests.latest(database, TERMINAL, 100)
    members = [each.name for each in records.members(database, TERMINAL)]
    assert sum(each.games for each in everybody) == 60
    for most in range(1, 14):
        assert guests.latest(database, TERMINAL, most) == everybody[:most]
        assert [each.name for each in records.regulars(database, TERMINAL, most)] == members[:most]


def test_a_new_name_for_old_games_is_not_taken_for_a_newcomer(database, clock):
    finished(database, "diamond", "Player")
    for _ in range(10):
        finished(database, "diamond", "Ann")
    clock.now += 1_000
    naming.rename(database, TERMINAL, guests.latest(database, TERMINAL, 2)[1].id, "Ben")
    assert [each.name for each in guests.latest(database, TERMINAL, 1)] == ["Ann"]
