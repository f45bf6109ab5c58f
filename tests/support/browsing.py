"""Checks that every page in a browser test should pass."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1440, "height": 900}

# Chromium maps this name to loopback. Unlike localhost it is no secure context, as on a phone.
OTHER_NAME = "parlour.test"

FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
FIND_OUT_OF_VIEW = Path(__file__).with_name("out_of_view.js").read_text(encoding="utf-8")

# Preloading makes axe copy the style sheets inline, which the page's own policy forbids.
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
RUN_AXE = """async (options) => {
  for (const each of document.getAnimations()) {
    if (each.effect.getTiming().iterations < 99) each.finish();
  }
  const { violations } = await axe.run(options);
  return violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map((node) => node.html)]);
}"""


def assert_accessible(page):
    """No axe violation in either colour scheme, and nothing that scrolls sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    is_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    own, other = ("dark", "light") if is_dark else ("light", "dark")
    violations = page.evaluate(RUN_AXE, AXE_OPTIONS)
    assert violations == [], f"in the {own} scheme: {violations}"
    page.emulate_media(color_scheme=other)
    violations = page.evaluate(RUN_AXE, AXE_OPTIONS | {"runOnly": COLOUR_RULES})
    page.emulate_media(color_scheme=own)
    assert violations == [], f"in the {other} scheme"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def layout_faults(page):
    """What is cut off, overlapping or out of reach, on the page or in its open dialog."""
    return page.evaluate(FIND_FAULTS)


def out_of_view(page, selector):
    """Which of these are not wholly in view as the page stands, or are too small to press."""
    return page.evaluate(FIND_OUT_OF_VIEW, selector)


def set_text_size(page, percent):
    """Change the browser's own setting, which media queries follow as well as the text."""
    if not hasattr(page, "devtools"):
        page.devtools, page.text_size = page.context.new_cdp_session(page), 100
    if percent == page.text_size:
        return
    page.text_size, pixels = percent, 16 * percent // 100
    page.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    page.wait_for_function(f"() => matchMedia(`(width: ${{innerWidth / {pixels}}}em)`).matches")


def follow(page, link):
    """Follow a link, and wait for the next page's scripts. Its buttons are there sooner."""
    with page.expect_event("load"):
        page.get_by_role("link", name=link).click()


def connected(page):
    page.wait_for_selector("#scene[data-connection=online]")
    return page


def settled(page):
    """Wait until every request of the page has had its answer."""
    page.wait_for_selector("#scene:not([aria-busy=true])")
