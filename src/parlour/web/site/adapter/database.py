"""The database in a browser, where a player can move no file and choose no folder."""

from pathlib import Path

from sqlalchemy import URL

from parlour.club.db.database import Database
from parlour.club.db.opening import make_ready
from parlour.club.errors import NewerData, StoreError
from parlour.club.people import devices
from parlour.club.progress import Progress
from parlour.web.site.adapter import precompiled
from parlour.web.site.adapter.transport import DEVICE_SECRET


class BrowserDatabase(Database):
    file: Path

    def __init__(self, file: str) -> None:
        super().__init__(URL.create("sqlite", database=file))
        self.where = "this browser’s storage"

    def open(self, progress: Progress) -> None:
        """Whoever is at this browser is the parlour's host."""
        if not self.file.stat().st_size:
            precompiled.copy_empty_database(self.file)
        try:
            make_ready(self, progress)
        except NewerData:
            raise StoreError(
                "Your games were saved by a newer Parlour than this site has, and have been left "
                "untouched. They will open once the site is brought up to date."
            ) from None
        device = devices.recognise(self, DEVICE_SECRET)
        if not device.is_host:
            devices.make_host(self, device, devices.host_key(self))

    def damaged(self) -> StoreError:
        return StoreError(
            "The file that holds your games is damaged, and has been left untouched. To start "
            "afresh, clear this site’s data in the browser’s settings. Then import an export."
        )
