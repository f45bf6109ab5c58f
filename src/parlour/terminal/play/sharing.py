"""A finished game in words to pass on."""

from parlour.club import sharing
from parlour.terminal.desk import Desk


def result_lines(desk: Desk) -> list[str]:
    results = sharing.results_of(desk.database, desk.device, desk.table)
    return [
        line for name, lines in results.items() for line in [f"{name}:"] * desk.is_shared + lines
    ]


def share_lines(desk: Desk) -> tuple[str, ...]:
    deal = sharing.deal_of(desk.table)
    ways = f"The same deal: parlour {deal.arguments}", f"In a browser: {deal.path}", deal.caveat
    return *result_lines(desk), *filter(None, ways), f"To replay it: parlour replay {desk.table.id}"
