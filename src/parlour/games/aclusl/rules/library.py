"""Finding packs, and fetching their puzzles a bundle at a time."""

import msgspec

from parlour.engine.effects import Library
from parlour.engine.errors import IllegalAction
from parlour.engine.words import one_of
from parlour.games.aclusl.rules.bundled import NAMES, bundled, bundled_covers
from parlour.games.aclusl.rules.pack import BUNDLE, SHELF_KEY, Cover, Puzzle, bundle_key, cover_key


def packs_on_offer(library: Library) -> tuple[Cover, ...]:
    """Those that come with the game, then those installed, which may take a name over."""
    kept = library.kept(SHELF_KEY)
    if kept is None:
        return bundled_covers()
    installed = msgspec.json.decode(kept, type=tuple[Cover, ...])
    return tuple({cover.name: cover for cover in bundled_covers() + installed}.values())


def with_current(packs: tuple[Cover, ...], current: Cover | None) -> tuple[Cover, ...]:
    """A pack that is being played without being installed can be chosen again too."""
    if current is None:
        return packs
    for cover in packs:
        if cover.name == current.name:
            return packs
    return (current, *packs)


def find_pack(word: str, packs: tuple[Cover, ...], library: Library) -> Cover:
    """The pack that a name, the start of a name or a stored version stands for."""
    by_name = {cover.name: cover for cover in packs}
    if word.casefold() not in by_name and (kept := library.kept(cover_key(word))):
        return msgspec.json.decode(kept, type=Cover)
    return by_name[one_of(word, by_name, "pack")]


def as_of_today(pack: Cover, library: Library) -> Cover:
    """A stored version lasts, but one that came with an earlier release gives way to today's."""
    if pack.name not in NAMES or pack in bundled_covers() or library.kept(cover_key(pack.version)):
        return pack
    return bundled_covers()[NAMES.index(pack.name)]


def bundle_of(pack: Cover, index: int, library: Library) -> tuple[Puzzle, ...]:
    """The bundle that holds puzzle `index`."""
    if pack.name in NAMES and pack in bundled_covers():
        first = index - index % BUNDLE
        return bundled(pack.name).puzzles[first : first + BUNDLE]
    kept = library.kept(bundle_key(pack.version, index))
    if kept is None:
        raise IllegalAction(f"The puzzles of {pack.title} are no longer here. Choose another pack.")
    return msgspec.json.decode(kept, type=tuple[Puzzle, ...])
