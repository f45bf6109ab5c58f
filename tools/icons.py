"""`python -m tools.icons` draws the static site's icons again, from the lamp in icon.svg."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import chromium

WEB = Path(__file__).resolve().parent.parent / "src" / "parlour" / "web"
# A phone may cut an icon to a circle, four fifths as wide.
PAGE = '<body style="margin: 0; padding: 20vw; background: #10231f">{}'


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(PAGE.format((WEB / "static/shell/icon.svg").read_text("utf-8")))
            page.screenshot(path=WEB / f"site/scripts/icon-{size}.png")


if __name__ == "__main__":
    main()
