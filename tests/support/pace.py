"""How quickly a test's player presses. See pace.js, which every page of a test has."""

from contextlib import contextmanager
from pathlib import Path

KEEP_PACE = Path(__file__).with_name("pace.js")

DOUBLE, STEADY, SLOW = 150, 450, 650
"""Milliseconds between presses. Even the slow ones leave no pause to look in."""


@contextmanager
def pace(page, milliseconds):
    """Each press in the block comes this long after the one before, in the block or not."""
    page.evaluate("(pace) => { sessionStorage.pace = pace }", milliseconds)
    yield
    page.evaluate("delete sessionStorage.pace")


def middle(page, selector):
    """It is brought to the middle of the screen, where no bar lies over it."""
    control = page.locator(selector).first
    control.wait_for()
    control.evaluate("(control) => control.scrollIntoView({ block: 'center' })")
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
