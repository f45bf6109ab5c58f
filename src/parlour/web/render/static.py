"""Where the styles, scripts and pictures are."""

from pathlib import Path

from parlour import registry

_STATIC = Path(__file__).parents[1] / "static"


def static_folders() -> dict[str, list[Path]]:
    """For each NAME of `/static/NAME/`, the folders to look in. The first that has a file wins."""
    games = {
        game: [*registry.folders(game, "web/static"), _STATIC / "default"]
        for game in registry.playable()
    }
    return games | {name: [_STATIC / name] for name in registry.RESERVED}
