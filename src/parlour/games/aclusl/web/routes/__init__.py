"""ACluSl's pack maker, at /packs."""

from parlour.web.routes.packs import drafts, shelf

ROUTES = [*shelf.ROUTES, *drafts.ROUTES]
