"""Any view as labelled facts, for a game that draws no screen of its own."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, is_dataclass
from enum import Enum

from msgspec import Struct, structs

from parlour.engine.game import Outcome
from parlour.engine.words import capital, listed

_SHOWN_BY_THE_TABLE = ("seat", "to act")


class Fact(Struct, frozen=True):
    """One value is one row of one cell, a list is one row, and a grid is several."""

    label: str
    rows: tuple[tuple[str, ...], ...]
    is_single: bool

    def __str__(self) -> str:
        rows = [", ".join(cell or "blank" for cell in row) or "none" for row in self.rows]
        if len(rows) > 1:
            rows = [f"row {number}, {row}" for number, row in enumerate(rows, 1)]
        line = f"{self.label}: {'; '.join(rows)}"
        return line if line.endswith((".", "?", "!")) else f"{line}."


def fields_of(view: object) -> Mapping[str, object]:
    named = _named(view) or {"view": view}
    return {capital(key): v for key, v in named.items() if key not in _SHOWN_BY_THE_TABLE}


def facts_of(described: Mapping[str, object]) -> tuple[Fact, ...]:
    """A value of None is left out."""
    return tuple(
        Fact(label, _rows(v), _is_single(v)) for label, v in described.items() if v is not None
    )


def say_outcome(outcome: Outcome | None, names: Sequence[str]) -> str:
    if outcome is None:
        return ""
    winners = [names[seat] for seat in outcome.winners]
    verdict = f"{listed(winners) or 'Nobody'} {'win' if len(winners) > 1 else 'wins'}."
    scores = listed(
        f"{n:,} for {name}" for name, n in zip(names, outcome.scores or (), strict=False)
    )
    return f"{verdict} Scores: {scores}." if scores else verdict


def _is_single(value: object) -> bool:
    return _items(value) is None and _named(value) is None


def _rows(value: object) -> tuple[tuple[str, ...], ...]:
    items = _items(value)
    if items and all(_items(item) is not None for item in items):
        return tuple(_cells(item) for item in items)
    return (_cells(value),)


def _cells(value: object) -> tuple[str, ...]:
    if (named := _named(value)) is not None:
        return tuple(f"{key}: {_said(v)}" for key, v in named.items() if v is not None)
    items = _items(value)
    return (_said(value),) if items is None else tuple(map(_said, items))


def _said(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not _is_single(value):
        return ", ".join(_cells(value)) or "none"
    return "" if value is None else str(value.value if isinstance(value, Enum) else value)


def _named(value: object) -> Mapping[str, object] | None:
    if isinstance(value, Struct):
        fields = structs.asdict(value)
    elif is_dataclass(value) and not isinstance(value, type):
        fields = asdict(value)
    else:
        return value if isinstance(value, Mapping) else None
    return {name.replace("_", " ").strip(): each for name, each in fields.items()}


def _items(value: object) -> list[object] | None:
    if isinstance(value, str | Mapping) or not isinstance(value, Collection):
        return None
    return sorted(value, key=str) if isinstance(value, set | frozenset) else list(value)
