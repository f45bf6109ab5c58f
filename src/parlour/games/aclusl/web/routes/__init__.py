"""ACluSl's pack maker, at /packs."""

from parlour.games.aclusl.web.routes import drafts, links, packs, sheets

ROUTES = [*packs.ROUTES, *drafts.ROUTES, *sheets.ROUTES, *links.ROUTES]
