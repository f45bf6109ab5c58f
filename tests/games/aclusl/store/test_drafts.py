import io

import msgspec
import pytest
from msgspec.structs import replace
from sqlalchemy import select

from parlour.club.db.opening import open_database
from parlour.club.db.schema import game_data
from parlour.club.errors import OverLimit
from parlour.club.people import players
from parlour.club.transfer import stream
from parlour.club.transfer.errors import Damaged
from parlour.club.transfer.exporting import export_to
from parlour.club.transfer.importing import import_from
from parlour.club.transfer.records import SavedItem
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.drafts.editing import Edits
from parlour.games.aclusl.store.drafts.items import KeptDraft, KeptRow
from parlour.games.aclusl.store.drafts.keeping import SPARES, Drafts
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.drafting import draft_of
from tests.games.aclusl.store.sheets import numbered_pack


def drafts_in(database, is_guest=False):
    with database.write() as connection:
        return Drafts(database, players.of_host(connection, 0), is_guest)


def sheet(size=2):
    """Its rows are numbered from 5."""
    return msgspec.json.decode(msgspec.json.encode(draft_of(numbered_pack(size))), type=KeptDraft)


def typed(writer, serial, solutions, seen=0, **details):
    rows = {n: KeptRow(n, (text, "a", "b", "c", "d")) for n, text in solutions.items()}
    return Edits(writer, seen, serial, details, rows)


def solutions(drafts, draft_id="1"):
    return [row.cells[0] for row in drafts.open(draft_id)[1].rows]


def warnings(drafts):
    return {problem.cell: problem.message for problem in drafts.check("1")[1].problems}


def stored(database):
    with database.read() as connection:
        return {(row.key, bytes(row.data)) for row in connection.execute(select(game_data))}


def exported(database):
    export_to(database, file := io.BytesIO(), "")
    return file


@pytest.fixture
def drafts(database):
    own = drafts_in(database)
    own.add("1", sheet())
    return own


@pytest.fixture
def elsewhere(tmp_path, empty_database):
    (tmp_path / "other.db").write_bytes(empty_database)
    other = open_database(f"sqlite:///{tmp_path / 'other.db'}")
    yield other
    other.close()


def test_an_edit_to_a_large_draft_writes_a_small_part_and_a_discard_leaves_nothing(database):
    drafts = drafts_in(database)
    drafts.add("1", sheet(10_000))
    before = stored(database)
    drafts.edit("1", typed("tab", 1, {5_005: "Kite"}))
    after = stored(database)
    assert len(after) == len(before)
    assert sum(len(data) for _, data in after - before) < sum(len(data) for _, data in after) / 30
    assert solutions(drafts)[4_999:5_002] == ["Answer 4999", "Kite", "Answer 5001"]
    drafts.discard("1")
    assert stored(database) == set()


def test_two_tabs_on_different_rows_are_merged_and_each_learns_of_the_other(drafts):
    assert not drafts.edit("1", typed("one", 1, {5: "Kit"}))
    assert not drafts.edit("1", typed("one", 2, {5: "Kite"}))
    assert drafts.edit("1", typed("two", 1, {6: "Owl"}))
    assert drafts.edit("1", typed("one", 2, {}))
    assert not drafts.edit("1", typed("three", 1, {6: "Owls"}, seen=3))
    assert (solutions(drafts), warnings(drafts)) == (["Kite", "Owls"], {})


def test_two_tabs_on_one_row_keep_both_and_typing_goes_on_in_each(drafts):
    drafts.edit("1", typed("one", 1, {5: "Kit", 7: "Wren"}))
    drafts.edit("1", typed("two", 1, {5: "Ow", 7: "Lark"}))
    drafts.edit("1", typed("two", 2, {5: "Owl", 8: "Rook"}))
    drafts.edit("1", typed("one", 2, {5: "Kite"}))
    assert solutions(drafts) == ["Kite", "Answer 1", "Wren", "Owl", "Lark", "Rook"]
    assert "typed as row 5" in warnings(drafts)["A8"]
    drafts.edit("1", typed("three", 1, {8: "Barn owl"}, seen=4))
    assert list(warnings(drafts)) == ["A9", "A10"]


def test_a_title_that_was_not_seen_is_quoted_when_it_is_replaced(drafts):
    drafts.edit("1", typed("one", 1, {}, title="Birds"))
    drafts.edit("1", typed("two", 1, {}, title="Fow"))
    drafts.edit("1", typed("two", 2, {}, title="Fowl"))
    assert drafts.open("1")[1].title.text == "Fowl"
    assert '"Birds"' in warnings(drafts)["B1"]


def test_edits_that_arrive_twice_or_late_change_nothing(drafts):
    first, second = typed("one", 1, {5: "Kit"}), typed("one", 2, {5: "Kite"})
    for edits in (second, first, typed("two", 1, {5: "Red kite"}, seen=1), second):
        drafts.edit("1", edits)
    assert solutions(drafts) == ["Red kite", "Answer 1"]


def test_an_older_draft_replaces_a_newer_pack_only_by_agreement(database):
    drafts, first = drafts_in(database), installed.install(database, numbered_pack(2))[0]
    for draft_id in ("1", "2"):
        drafts.add(draft_id, sheet(), is_spare=True, based_on=first.version)
    drafts.edit("2", typed("tab", 1, {5: "Kite"}))
    drafts.shelve("2")
    drafts.edit("2", typed("tab", 2, {5: "Red kite"}))
    newer = drafts.shelve("2")
    with pytest.raises(installed.WouldLose, match="lacks or rewords 1"):
        drafts.shelve("1", agreed=first.version)
    assert (installed.installed(database), drafts.unfinished()) == ((newer,), {})
    assert drafts.shelve("1", agreed=newer.version) == first


def test_only_drafts_with_no_work_in_them_are_cleared_out(drafts, database):
    for number in range(20):
        drafts.add(f"a{number}", sheet(), is_spare=True)
        if number == 0:
            drafts.edit("a0", typed("tab", 1, {5: "Kite"}))
    assert set(drafts.unfinished()) == {"1", "a0"}
    assert sum(key.startswith("draft/") for key, _ in stored(database)) == 2 + SPARES


@pytest.mark.on("sqlite", "postgres")
@pytest.mark.parametrize(
    ("limit", "most", "said"),
    [
        ("GUESTS_DRAFTS", 1, "may keep 1 drafts"),
        ("GUESTS_DRAFT_BYTES", 2_000, "MB in all"),
        ("ALL_DRAFT_BYTES", 2_000, "no more room"),
    ],
)
def test_a_guest_is_limited_and_the_host_is_not(drafts, database, monkeypatch, limit, most, said):
    monkeypatch.setattr(limits, limit, most)
    guest, before = drafts_in(database, is_guest=True), stored(database)
    with pytest.raises(OverLimit, match=said):
        guest.add("2", sheet(50))
    assert stored(database) == before
    drafts.add("2", sheet(50))
    guest.discard("1")
    assert list(guest.unfinished()) == ["2"]


@pytest.mark.on("sqlite", "postgres")
def test_drafts_are_exported_and_an_import_keeps_both_of_two_that_differ(
    drafts, database, elsewhere
):
    drafts.edit("1", typed("tab", 1, {5: "Faulty\x1b\n", 300: "Kite"}))
    import_from(elsewhere, exported(database), "")
    theirs = drafts_in(elsewhere)
    assert theirs.open("1") == drafts.open("1")

    theirs.edit("1", typed("there", 1, {6: "Owl"}, seen=1))
    drafts.edit("1", typed("here", 1, {6: "Wren"}, seen=1))
    file = exported(elsewhere)
    assert "both are kept" in import_from(database, file, "").notes[0]
    assert not +import_from(database, file, "").added
    assert sorted(solutions(drafts, each)[1] for each in drafts.unfinished()) == ["Owl", "Wren"]


@pytest.mark.parametrize(
    ("kind", "spoil"),
    [
        ("cells/", lambda item: None),
        ("cells/", lambda item: replace(item, data=item.data.replace(b"One", b"Uno"))),
        ("draft/", lambda item: replace(item, data=b"{}")),
        ("draft/", lambda item: replace(item, data=item.data.replace(b'{"0":', b'{"1":'))),
        ("draft/", lambda item: replace(item, key="draft/../up")),
        ("draft/", lambda item: replace(item, owner=None)),
    ],
)
def test_an_import_refuses_a_damaged_draft(drafts, database, elsewhere, kind, spoil):
    records = [
        spoil(each) if isinstance(each, SavedItem) and each.key.startswith(kind) else each
        for each in stream.read(exported(database))
    ]
    stream.write(file := io.BytesIO(), filter(None, records))
    with pytest.raises(Damaged):
        import_from(elsewhere, file, "")
    assert stored(elsewhere) == set()
