"""Playing a stored game to its end."""

from parlour.club.people.devices import TERMINAL
from parlour.club.tables import store
from parlour.club.tables.session import Session
from parlour.engine.game import BEST


def finish(database, table_id, device=TERMINAL, until=lambda view: False):
    """The best bot plays every seat that `device` holds. Returns the table as it then stands."""
    session = Session(database, table_id)
    bots = [session.table.game.bot(BEST) for _ in session.table.seats]
    heard = [-1] * len(bots)
    while (seat := session.table.to_act) is not None and not until(session.table.view(None)):
        if session.play_bot():
            continue
        for event in session.history(seat, heard[seat]):
            bots[seat].observe(event)
        heard[seat], match = session.table.step, session.match()
        session.play(device, seat, match.format(bots[seat].choose(match.view(), match.bot_dice())))
    return store.load(database, table_id)
