"""A finished game in words to pass on."""

from parlour.club.history import sharing
from parlour.terminal.client import Client


def result_lines(client: Client) -> list[str]:
    results = sharing.results_of(client.database, client.device, client.table)
    return [
        line for name, lines in results.items() for line in [f"{name}:"] * client.is_shared + lines
    ]


def share_lines(client: Client) -> tuple[str, ...]:
    deal = sharing.deal_of(client.table)
    ways = f"The same deal: parlour {deal.arguments}", f"In a browser: {deal.path}", deal.caveat
    return (
        *result_lines(client),
        *filter(None, ways),
        f"To replay it: parlour replay {client.table.id}",
    )
