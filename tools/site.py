"""`python -m tools.site install`, and then `prepare`, get what the static site's tests need."""

import shutil
import sys

from parlour.engine.errors import ParlourError
from parlour.web.site.build.runtime import Runtime
from tools import browsers, debian

NO_NODE = "NO NODE.JS: the static site is not tested. Install Node.js 20 or later, with npm."


def install() -> int:
    browsers.install_firefox()
    if not shutil.which("npm"):
        debian.install("npm")
    return 0


def prepare() -> int:
    """Fetch and compile the runtime, unless it is in the cache."""
    missing = [] if browsers.find_firefox() else [browsers.NO_FIREFOX]
    try:
        Runtime.prepared(lambda _words: None)
    except ParlourError as error:
        missing.append(error.message)
    for message in missing:
        print(message, file=sys.stderr)
    return len(missing)


if __name__ == "__main__":
    sys.exit({"install": install, "prepare": prepare}[sys.argv[1]]())
