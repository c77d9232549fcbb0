"""`git http-backend` on loopback, behind a token."""

import base64
import os
import shutil
import subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from skillmem.config.settings import CnbSettings
from skillmem.errors import SkillmemError
from skillmem.sync.address import parse_address, with_token

TOKEN = "tok" + "4Hq7vX2m9Lp0Zr5sW8yB"


class Backend(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        login = base64.b64decode(self.headers.get("Authorization", "Basic ").split(" ")[1]).decode()
        server.logins.add(login)
        if server.silent:
            return server.done.wait()
        if server.redirect:
            return self.reply(302, [("Location", server.redirect + self.path)])
        if not login.endswith(f":{TOKEN}"):
            return self.reply(401, [("WWW-Authenticate", 'Basic realm="git"')], f"bad {login}".encode())
        path, _, query = self.path.replace("/group/memory/", "/remote.git/").partition("?")
        variables = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": server.root,
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "REMOTE_USER": "user",
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        output = subprocess.run(
            ["git", "http-backend"], input=body, env=variables, capture_output=True
        ).stdout
        head, _, content = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().split("\r\n"))
        return self.reply(int(headers.pop("Status", "200")[:3]), headers.items(), content)

    do_POST = do_GET

    def reply(self, status, headers, content=b""):
        self.send_response(status)
        for header in (*headers, ("Content-Length", len(content))):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(remote, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    servers = []

    def serve(redirect=None, silent=False):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Backend)
        server.root, server.logins, server.done = str(remote.parent), set(), Event()
        server.redirect, server.silent = redirect, silent
        server.base = f"http://127.0.0.1:{server.server_port}"
        server.url = f"{server.base}/remote.git"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield serve
    for server in servers:
        server.done.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def leaks(tmp_path, home, monkeypatch):
    """The files that hold the token. Git's arguments are logged to one, and a helper would store it."""
    (home / ".gitconfig").write_text("[credential]\nhelper = store\n")
    shim = tmp_path / "bin/git"
    shim.parent.mkdir()
    shim.write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/arguments\nexec {shutil.which("git")} "$@"\n')
    shim.chmod(0o755)
    monkeypatch.setenv("PATH", f"{shim.parent}:{os.environ['PATH']}")
    return lambda: [
        file for file in tmp_path.rglob("*") if file.is_file() and TOKEN.encode() in file.read_bytes()
    ]


def failure(machine, url):
    with pytest.raises(SkillmemError) as raised:
        machine.sync(url)
    return raised.value


def test_a_token_from_the_environment_leaves_no_trace(machine, serve, leaks, monkeypatch):
    monkeypatch.setenv("SKILLMEM_GIT_TOKEN", TOKEN)
    url = serve().url
    machine("a", {"a.md": "a\n"}).sync(url)
    assert machine("b").sync(url).changed == ("a.md",)
    assert leaks() == []


@pytest.mark.parametrize("login", [f"me:{TOKEN}", TOKEN])
def test_a_token_in_the_url_is_used_and_not_kept(machine, serve, leaks, login):
    url = serve().url
    done = machine("a", {"a.md": "a\n"}).sync(url.replace("//", f"//{login}@"))
    assert (done.remote, done.sent) == (url, ("a.md",))
    assert "SKILLMEM_GIT_TOKEN" in done.warnings[0]
    assert leaks() == []


def test_a_token_that_an_older_script_stored_is_not_passed_on(clone, serve, leaks, git, tmp_path):
    a = clone("a", {"a.md": "a\n"})
    git(a.root, "remote", "set-url", "origin", serve().url.replace("//", f"//cnb:{TOKEN}@"))
    (tmp_path / "arguments").unlink()
    assert a.write({"b.md": "b\n"}).sync().sent == ("b.md",)
    assert leaks() == [a.root / ".git/config"]


def test_gits_own_helper_is_asked(machine, serve, home):
    server = serve()
    (home / ".gitconfig").write_text("[credential]\nhelper = store\n")
    (home / ".git-credentials").write_text(server.base.replace("//", f"//me:{TOKEN}@") + "\n")
    assert machine("a", {"a.md": "a\n"}).sync(server.url).sent == ("a.md",)


def test_cnbs_two_variables_are_enough(machine, serve, leaks, git, monkeypatch):
    server = serve()
    git(".", "config", "--global", f"url.{server.base}/.insteadOf", "https://cnb.cool/")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "http")
    monkeypatch.setenv("CNB_MEMORY_REPO", "group/memory")
    monkeypatch.setenv("MY_CNB_TOKEN", TOKEN)
    personal = machine("home/.config/skillmem/memory", {"a.md": "a\n"})
    assert personal.sync().remote == "https://cnb.cool/group/memory"
    assert git(personal.root, "ls-tree", "--name-only", "origin/main").split().count("a.md") == 1
    assert failure(machine("team", {"b.md": ""}), None).code == "no-remote"
    assert server.logins == {"", f"cnb:{TOKEN}"}
    assert leaks() == []
    machine("project", {".skillmem.yml": "dir: memory\n"})
    assert failure(machine("project/memory", {"a.md": ""}), None).code == "no-remote"


@pytest.mark.parametrize("written", ["a/b/c", " a/b/c.git ", "cnb.cool/a/b/c", "https://cnb.cool/a/b/c.git/"])
def test_spellings_of_a_cnb_repository(monkeypatch, written):
    monkeypatch.setenv("CNB_MEMORY_REPO", written)
    assert CnbSettings().repository() == ("https://cnb.cool", "a/b/c")


def test_cnbs_token_goes_to_cnb_alone(monkeypatch):
    monkeypatch.setenv("MY_CNB_TOKEN", TOKEN)
    urls = ["https://CNB.cool/a/b", "http://cnb.cool/a/b", "https://cnb.cool.example.invalid/a/b"]
    assert [with_token(parse_address(url), CnbSettings()).token for url in urls] == [TOKEN, "", ""]


def test_a_token_does_not_follow_a_redirect(machine, serve, monkeypatch):
    monkeypatch.setenv("SKILLMEM_GIT_TOKEN", TOKEN)
    other = serve()
    assert failure(machine("a"), serve(redirect=other.base).url).code == "no-credentials"
    assert other.logins == {""}


def test_each_failure_names_its_cause(machine, serve, home, monkeypatch):
    a, server = machine("a", {"a.md": "a\n"}), serve()
    monkeypatch.setenv("GIT_ASKPASS", shutil.which("echo"))
    assert failure(a, server.url).code == "no-credentials"
    monkeypatch.setenv("SKILLMEM_GIT_TOKEN", "wrong-token")
    error = failure(a, server.url)
    assert (error.code, "wrong-token" in str(error)) == ("authentication", False)
    monkeypatch.setenv("SKILLMEM_GIT_TOKEN", TOKEN)
    assert failure(a, f"{server.base}/none.git").code == "remote-not-found"
    machine("home", {".config/skillmem/config.yml": "sync:\n  timeout: 1\n"})
    assert "timed out after 1 seconds" in str(failure(a, serve(silent=True).url))
    server.shutdown()
    server.server_close()
    assert failure(a, server.url).code == "unreachable"
