from pathlib import Path

from parlour.kit import conformance
from tests.games.detective.disguise import disguise

TestDetective = conformance("detective", disguise, Path(__file__).parent)
