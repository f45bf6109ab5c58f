"""Playing the same seeds in this Python and in a site's, and comparing the transcripts."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.site import transcripts
from parlour import registry

# A second Python, of the site's own parts, in the worker of a page that has started.
_START = """async ({ site, source }) => {
  const { startPython } = await import(`${site.base}site/pyodide.js`);
  const { pyodide } = await startPython(site);
  pyodide.runPython(source);
  globalThis.transcript = pyodide.globals.get("transcript");
}"""
_SITE = """async () => {
  const base = new URL(".", location).href;
  const { ask } = await import(`${base}site/messages.js`);
  return { base, ...(await ask(navigator.serviceWorker.controller, { type: "hello" })) };
}"""


def differences(page: Page, deals: Iterable[tuple[str, str]]) -> Iterator[str]:
    """For each game and seed that went otherwise, the first line that differs."""
    source, worker = Path(transcripts.__file__).read_text("utf-8"), page.workers[0]
    worker.evaluate(_START, {"site": page.evaluate(_SITE), "source": source})
    for game, seed in deals:
        theirs = worker.evaluate("(deal) => transcript(...deal)", [game, seed])
        lines = zip_longest(transcripts.transcript(game, seed).split("\n"), theirs.split("\n"))
        if parted := next((pair for pair in lines if pair[0] != pair[1]), None):
            yield f"{game}, seed {seed}: here {parted[0]}, and in the browser {parted[1]}"


def report(page: Page, seeds: int) -> str:
    deals = [(game, f"alike-{number}") for game in registry.shelf() for number in range(seeds)]
    found = list(differences(page, deals))
    return "\n  ".join([f"{len(deals) - len(found)} of {len(deals)} seeds play the same", *found])
