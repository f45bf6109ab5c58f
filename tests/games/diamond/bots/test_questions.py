import numpy as np
import pytest

from parlour.games.diamond.bots import questions
from parlour.games.diamond.bots.scenarios import imagine
from parlour.games.diamond.rules.answers import Sheet
from parlour.games.diamond.rules.odds.evidence import weigh
from parlour.games.diamond.rules.odds.exact import chances


class NarrowNumPy:
    """As in a browser, where an index has 32 bits."""

    intp = np.int32

    def __getattr__(self, name):
        return getattr(np, name)


@pytest.mark.parametrize("thief_error", [50, 51, 100])
def test_the_same_slips_are_imagined_where_an_index_has_32_bits(thief_error, monkeypatch):
    sheet = Sheet(5, 5, thief_error, ())
    evidence = weigh(sheet)
    nights = imagine(evidence, chances(sheet, evidence), 100)
    wide = questions._testimony(sheet, nights)
    monkeypatch.setattr(questions, "np", NarrowNumPy())
    assert np.array_equal(questions._testimony(sheet, nights), wide)
