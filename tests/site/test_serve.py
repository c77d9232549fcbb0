"""`skillmem serve`, as an HTTP client sees it."""

import re
import shlex
import shutil
import signal
import socket
import time
from html import unescape

from skillmem import api
from skillmem.agents.receipts import record_receipt
from skillmem.cache import cache_folder
from skillmem.config.locate import locate
from skillmem.site.preview import Preview
from skillmem.site.server import Server
from skillmem.site.site_data import Options

NOTES = {"INDEX.md": "# Home\n[a](a.md) [p](p.html)\n", "a.md": "# A\n\nFirst.\n", "p.html": "<b>x</b>"}


def eventually(check):
    deadline = time.monotonic() + 60
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_serves_the_site_and_nothing_else(serve, make):
    root = make({**NOTES, ".hidden": "x", "中 文#.md": "Odd name"})
    server = serve(root)
    assert '<h1 id="home">' in server.get("/?q=x").text
    assert "Odd name" in server.get("/notes/%E4%B8%AD%20%E6%96%87%23.md.html").text
    assert server.get("/notes?q=a%20b").headers["Location"] == "/notes/?q=a%20b"
    assert server.get("/text/p.html.txt").headers["Content-Type"] == "text/plain; charset=utf-8"
    assert server.get("/data/search-0.js").headers["Cross-Origin-Resource-Policy"] == "same-origin"
    for path in (
        "/../served.lock",
        "/%2e%2e/served.lock",
        "/.skillmem-site",
        "/.hidden",
        f"/{root}/a.md",
        "/%00",
    ):
        assert server.get(path).status == 404, path
    for method in ("POST", "PUT", "PATCH", "DELETE"):
        assert server.get("/notes/a.md.html", method).status == 405
    hosts = {"localhost": 200, f"[::1]:{server.port}": 200, "other.example": 403, "localhost.example": 403}
    hosts |= {"127.0.0.1.example": 403, "x@localhost": 403, "192.0.2.1": 403, "[": 403, "": 403}
    assert {host: server.get("/", Host=host).status for host in hosts} == hosts
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(60) == 0
    assert not (root / ".skillmem").exists()


def test_says_when_the_port_is_taken_or_the_folder_missing(cli, make):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("serve", make(NOTES), "--port", port)
    assert result.code == 1 and f"Port {port} is already in use" in result.err
    assert cli("serve", "missing", "--json").json["error"]["code"] == "not-found"


def test_follows_changes_and_outlives_broken_settings_and_a_deleted_cache(serve, make):
    root = make(NOTES)
    server = serve(root)
    make({".skillmem.yml": "site: ["})
    time.sleep(1)
    assert server.get("/").status == 200
    make({".skillmem.yml": "site:\n  title: Mended"})
    eventually(lambda: "Mended" in server.get("/").text)
    (root / "a.md").rename(root / "b.md")
    eventually(lambda: server.get("/notes/b.md.html").status == 200)
    assert server.get("/notes/a.md.html").status == 404
    shutil.rmtree(cache_folder())
    assert server.get("/notes/b.md.html").status == 200


def test_a_second_server_and_an_unwritable_cache_both_work(serve, make, monkeypatch):
    root = make(NOTES)
    servers = [serve(root), serve(root)]
    monkeypatch.setenv("XDG_CACHE_HOME", str(root / "a.md"))
    assert [server.get("/").status for server in (*servers, serve(root))] == [200, 200, 200]


def test_on_loopback_it_shows_history_deleted_notes_tools_and_receipts(serve, make, cli):
    token = "ghp_" + "x7Kq2mVb9LtR4sWd8NcY1zHf6GpJ3aEu5TiO"
    root = make({**NOTES, "old one.md": f"Lost words. {token}\n"})
    api.write(root, "a.md", "# A\n\nSecond.\n", version=api.read_note(root, "a.md").version)
    api.delete(root, "old one.md", version=api.read_note(root, "old one.md").version)
    record_receipt("codex", "prompt", root, ["a.md"])
    server = serve(root)
    assert "local/history/a.md.html" in server.get("/notes/a.md.html").text
    history = server.get("/local/history/a.md.html").text
    assert re.findall(r'class="(added|removed)">(.*)', history) == [
        ("removed", "-First."),
        ("added", "+Second."),
    ]
    assert "-Lost words. [secret removed]" in server.get("/local/history/old%20one.md.html").text
    tools = server.get("/local/tools.html").text
    assert "not-configured" in tools and '<td>codex<td>prompt<td><a href="/notes/a.md.html">' in tools
    assert f"kept in `{root}`" in server.get("/agents.html").text
    [restore] = re.findall(
        "<code>skillmem (backup restore .*?)</code>", server.get("/local/deleted.html").text
    )
    assert cli(*shlex.split(unescape(restore))).code == 0
    assert (root / "old one.md").read_text() == f"Lost words. {token}\n"


def test_for_another_address_it_leaves_this_machine_out(make, tmp_path):
    with Server("127.0.0.1", 0) as loopback, Server("0.0.0.0", 0) as everywhere:
        assert (loopback.is_loopback, everywhere.is_loopback) == (True, False)
        assert everywhere.accepts_host("192.0.2.1:8000") and not everywhere.accepts_host("other.example")
    location = locate(make(NOTES))
    assert Preview(location, tmp_path / "out", Options(local=True)).read("local/tools.html")[1]
    preview = Preview(location, tmp_path / "out", Options(local=everywhere.is_loopback))
    for route in ("local/tools.html", "local/deleted.html", "local/history/a.md.html"):
        assert preview.read(route)[1] is False
    for route in preview.built.routes:
        assert not re.search(rb"local/|" + bytes(tmp_path), preview.read(route)[0]), route
