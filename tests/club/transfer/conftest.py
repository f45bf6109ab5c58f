from contextlib import closing

import pytest

from parlour.club.db.opening import open_database


@pytest.fixture
def other(empty_database, tmp_path):
    """The parlour on another machine."""
    (tmp_path / "parlour.db").write_bytes(empty_database)
    with closing(open_database(f"sqlite:///{tmp_path / 'parlour.db'}")) as opened:
        yield opened
