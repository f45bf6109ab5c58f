from urllib.parse import quote

from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from parlour.club.transfer import stream
from parlour.web.routes import transfer
from tests.club.transfer.parlours import FIXTURE, NOTHING_NEW, contents
from tests.support.serving import eventually

CODE = "sésame 100%"


def test_only_the_host_may_and_with_the_master_code_outside_the_url(server):
    security.switch_on(server.database, TERMINAL, CODE)
    guest, host = server.client(), server.client(host=True)
    code = {"parlour-master-code": quote(CODE)}
    assert guest.get("/data").status_code == 403
    for path in ("/data/export", "/data/import"):
        assert guest.post(path, headers=code).status_code == 403
        assert host.post(path, params={"code": CODE}).status_code == 403
        assert host.get(path, headers=code).status_code == 405
    file = host.post("/data/export", headers=code).content
    assert host.post("/data/import", content=file, headers=code).json()["message"] == NOTHING_NEW


def test_every_imported_table_has_a_page(server):
    host = server.client(host=True)
    host.post("/data/import", content=FIXTURE.read_bytes()).raise_for_status()
    for row in contents(server.database)["tables"]:
        host.get(f"/table/{row.id}").raise_for_status()


def test_an_upload_that_is_too_large_is_refused(server, monkeypatch):
    monkeypatch.setattr(stream, "FILE_BYTES", 100)
    answer = server.client(host=True).post("/data/import", content=FIXTURE.read_bytes())
    assert (answer.status_code, contents(server.database)["tables"]) == (400, [])
    assert "more than any export" in answer.json()["message"]


def test_a_server_that_stops_stops_its_import_and_says_so(server, monkeypatch):
    def endless(_database, _file, _code, progress):
        server.stop()
        eventually(lambda: progress.reach(0))

    monkeypatch.setattr(transfer, "import_from", endless)
    answer = server.client(host=True).post("/data/import", content=b"")
    assert answer.json() == {"message": "That was stopped."}
