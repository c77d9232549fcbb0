"""The read-only HTTP server of `serve`. It knows the routes of the site, and no other file."""

import errno
import mimetypes
import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from skillmem.errors import SkillmemError
from skillmem.site.preview import Preview
from skillmem.site.routes import HOME, url_of

_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # Another site could otherwise load the search data, which is a script, and read the notes.
    "Cross-Origin-Resource-Policy": "same-origin",
}
_LIVE_SECONDS = 5
"""A browser opens six connections to a host at most, and a page that waits holds one."""
_TYPES = {".js": "text/javascript", ".webp": "image/webp", ".avif": "image/avif"}
_TYPES |= dict.fromkeys((".log", ".yml", ".yaml", ".toml"), "text/plain")


class Server(ThreadingTCPServer):
    """Takes its port when made, so that a taken one is reported before the site is built."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # There, it would share a port that is in use.
    request_queue_size = 128
    preview: Preview

    def __init__(self, host: str, port: int) -> None:
        self._host = host.strip("[]").lower()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((self._host, port), _Handler)
        except (OSError, TypeError) as error:  # TypeError is for a name that cannot be encoded.
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                message = (
                    f"Port {port} is already in use on {host}. Choose another with --port, or 0 for any."
                )
                raise SkillmemError(message, code="port-taken") from error
            cause = getattr(error, "strerror", error)
            raise SkillmemError(
                f"Cannot listen on {host}, port {port}: {cause}.", code="bad-address"
            ) from error
        self._address = ip_address(self.socket.getsockname()[0])

    @property
    def is_loopback(self) -> bool:
        return self._address.is_loopback

    @property
    def url(self) -> str:
        host = "localhost" if self._address.is_unspecified else self._host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}/"

    def accepts_host(self, header: str) -> bool:
        """Against DNS rebinding: a name that someone else could point here is refused."""
        with suppress(ValueError):
            name = urlsplit(f"//{header}").hostname
            if name is None or "@" in header:
                return False
            if name in ("localhost", self._host) or (
                not self.is_loopback and name == socket.gethostname().lower()
            ):
                return True
            return ip_address(name).is_loopback or not self.is_loopback
        return False


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser drops requests whenever it leaves a page.
            super().handle()

    def do_GET(self) -> None:
        if not self.server.accepts_host(self.headers.get("Host", "")):
            return self._reply(HTTPStatus.FORBIDDEN, "This server does not answer to that Host header.\n")
        path, _, query = self.path.partition("?")
        route = unquote(path).removeprefix("/")
        if route == "live" and query:  # The query is the build that the page has.
            stamp = self.server.preview.stamp_after(query, _LIVE_SECONDS)
            return self._reply(HTTPStatus.OK, f"data: {stamp}\n\n", "text/event-stream")
        if route == "live":
            return self._reply(HTTPStatus.OK, self.server.preview.stamp)
        if f"{route}/{HOME}" in self.server.preview.built.routes:  # Its relative links need the slash.
            folder = f"/{url_of(route)}/{'?' if query else ''}{quote(query, safe='%&=+')}"
            return self._reply(HTTPStatus.FOUND, "", Location=folder)
        route += HOME if route[-1:] in ("", "/") else ""
        try:
            content, found = self.server.preview.read(route, dict(parse_qsl(query)))
        except (SkillmemError, OSError) as error:
            return self._reply(HTTPStatus.INTERNAL_SERVER_ERROR, f"{error}\n")
        if not found:
            return self._reply(HTTPStatus.NOT_FOUND, content, "text/html")
        kind = _TYPES.get(route[route.rfind(".") :].lower()) or mimetypes.guess_type(route)[0]
        return self._reply(HTTPStatus.OK, content, kind or "application/octet-stream")

    def do_POST(self) -> None:
        self._reply(HTTPStatus.METHOD_NOT_ALLOWED, "This server is read-only.\n")

    do_HEAD = do_GET
    do_PUT = do_PATCH = do_DELETE = do_POST

    def _reply(self, status: HTTPStatus, content: bytes | str, kind: str = "text/plain", **more: str) -> None:
        content = content.encode(errors="replace") if isinstance(content, str) else content
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Allow", "GET, HEAD")
        for name, value in (_HEADERS | more).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""
