from pathlib import Path

from parlour.kit import conformance
from tests.games.diamond.disguise import disguise

TestDiamond = conformance("diamond", disguise, Path(__file__).parent)
