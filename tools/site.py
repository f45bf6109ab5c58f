"""Run as `python -m tools.site`, it gets what the static site's tests need, if that is missing."""

import shutil
import sys

from parlour.engine.errors import ParlourError
from parlour.web.site.build.runtime import Runtime
from tools import browsers, debian

NO_NODE = "NO NODE.JS: the static site is not tested. Install Node.js 20 or later, with npm."


def main() -> int:
    browsers.install_firefox()
    if not shutil.which("npm"):
        debian.install("npm")
    missing = [] if browsers.find_firefox() else [browsers.NO_FIREFOX]
    try:
        Runtime.prepared(lambda words: print(words, file=sys.stderr, flush=True))
    except ParlourError as error:
        missing.append(error.message)
    for message in missing:
        print(message, file=sys.stderr)
    return len(missing)


if __name__ == "__main__":
    sys.exit(main())
