"""The application as a server has it: guarded, compressed, and with the static files."""

import mimetypes

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from parlour.club.db import settings
from parlour.web.live.hub import Hub
from parlour.web.render.static import static_folders
from parlour.web.routes.application import make_application
from parlour.web.server.guard import Guard
from parlour.web.server.listeners import Listeners


def make_app(hub: Hub, listeners: Listeners) -> Starlette:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/svg+xml", ".svg")
    # Cookies cross ports, so two parlours on one machine need two names.
    cookie = f"parlour_{settings.token(hub.database, 'id', 4)}"
    mounts = []
    for name, folders in static_folders().items():
        files = StaticFiles()
        files.all_directories = [*folders]
        mounts.append(Mount(f"/static/{name}", files))
    middleware = Middleware(Guard, listeners, cookie), Middleware(GZipMiddleware)
    return make_application(hub, middleware, mounts)
