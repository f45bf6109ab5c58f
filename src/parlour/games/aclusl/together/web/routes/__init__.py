"""The host's reports, at /lessons, and the pupils' way in to their homework."""

from parlour.games.aclusl.together.web.routes import homework, lessons

ROUTES = [*lessons.ROUTES, *homework.ROUTES]
