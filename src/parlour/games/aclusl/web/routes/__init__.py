"""ACluSl's pack maker, at /packs."""

from parlour.games.aclusl.web.routes import drafts, packs

ROUTES = [*packs.ROUTES, *drafts.ROUTES]
