"""Detective's advice without the line to type, which only repeats what the words have said."""

import re
from collections.abc import Sequence

from parlour.engine.choices import Choice


def reword(text: str, choices: Sequence[Choice]) -> str:
    return re.sub(r" Try: (go|move|call|pass)[\w -]*\Z", "", text)
