from pathlib import Path

from parlour.kit import conformance
from tests.games.aclusl.disguise import disguise

TestAclusl = conformance("aclusl", disguise, Path(__file__).parent)
