"""Building a site in this process, serving one from another, and a browser that notices what goes wrong."""

import os
import re
import shutil
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from skillmem.config.locate import locate
from skillmem.site.build import build
from skillmem.site.preview import Preview
from skillmem.site.site_data import Options

# Drawing with an emulated GPU takes longer than the pages under test do.
CHROMIUM_OPTIONS = ["--disable-gpu", "--disable-software-rasterizer"]


class Site:
    def __init__(self, root, out):
        self.root, self.out = root, out

    def build(self, **options):
        self.built = build(locate(self.root), self.out, Options(**options))
        return self

    def __getitem__(self, route):
        return (self.out / route).read_text(encoding="utf-8")

    def preview(self, route):
        return re.search(r"<article>(.*)</article>", self[route], re.DOTALL)[1].strip()

    def files(self):
        found = (file for file in self.out.rglob("*") if file.is_file())
        return {file.relative_to(self.out).as_posix(): file.read_bytes() for file in found}

    def holding(self, text):
        """The files whose name or content holds the text, in any letter case."""
        wanted = text.lower().encode()
        return [name for name, content in self.files().items() if wanted in (name.encode() + content).lower()]

    def url(self, route="index.html"):
        return (self.out / route).as_uri()


@pytest.fixture
def site(make, tmp_path):
    """`site({"a.md": "text"})` builds those files; `site(folder)` builds a folder."""

    def site(files, out="out", **options):
        return Site(make(files) if isinstance(files, dict) else files, tmp_path / out).build(**options)

    return site


@pytest.fixture
def served(tmp_path):
    """`served(root)("page.html", key="value")` is that page as `serve` gives it on loopback."""

    def served(root, local=True):
        def read(route, **query):
            return read.preview.read(route, query)[0].decode()

        read.preview = Preview(locate(root), tmp_path / "served", Options(local=local))
        return read

    return served


class Served:
    def __init__(self, process):
        self.process = process
        line = process.stdout.readline()
        self.port = int(re.search(r"http://\S+:(\d+)/", line)[1])
        self.url = f"http://127.0.0.1:{self.port}/"

    def get(self, path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, headers=headers)
            reply = connection.getresponse()
            reply.text = reply.read().decode(errors="replace")
            return reply
        finally:
            connection.close()


@pytest.fixture
def serve():
    processes = []

    def serve(root, *options):
        command = [sys.executable, "-m", "skillmem", "serve", str(root), "--port", "0", *options]
        processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8"))
        return Served(processes[-1])

    yield serve
    for process in processes:
        process.terminate()
        process.communicate(timeout=60)


# Not for the session: Playwright keeps an event loop running, which other tests could not bear.
@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("there is no Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        home = str(tmp_path_factory.mktemp("browser"))
        yield playwright.chromium.launch(
            executable_path=program, args=CHROMIUM_OPTIONS, env={**os.environ, "HOME": home}
        )


@pytest.fixture
def page(chromium):
    """A test fails if this page logs an error or opens a dialog. No request leaves the machine."""
    context = chromium.new_context(permissions=["clipboard-read", "clipboard-write"])
    page = context.new_page()
    page.faults = []
    page.on("console", lambda message: message.type == "error" and page.faults.append(message.text))
    page.on("pageerror", lambda error: page.faults.append(str(error)))
    page.on("dialog", lambda dialog: (page.faults.append(dialog.message), dialog.dismiss()))
    remote = re.compile(r"https?://(?!127\.0\.0\.1:)")
    context.route(remote, lambda route: (page.faults.append(route.request.url), route.abort()))
    yield page
    faults = list(page.faults)
    context.close()
    assert faults == []
