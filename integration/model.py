"""A mock model server on loopback that records what each request would have shown to a model."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from integration.replies import BY_PATH

MAX_TURNS = 12
"""An agent that asks more often is looping, and is refused so that its test can end."""


class Model(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.turns = []
        """The agent's own requests as JSON text. Side requests, as for a title, offer no tools."""
        self.calls = []
        """The tools that the model will call, one a turn, before it answers."""
        self.prompt = ""
        """It calls them only in the conversation that has this prompt, and not in a subagent's."""
        self.thinking_seconds = 0
        """How long it takes over a call."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        reply = next((BY_PATH[end] for end in BY_PATH if urlsplit(self.path).path.endswith(end)), None)
        if reply is None or len(self.server.turns) >= MAX_TURNS:
            self.send_error(404)
            return
        request, call = json.loads(body), None
        if request.get("tools"):
            self.server.turns.append(json.dumps(request, ensure_ascii=False))
            if self.server.calls and self.server.prompt in self.server.turns[-1]:
                call = self.server.calls.pop(0)
        time.sleep(self.server.thinking_seconds if call else 0)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in reply(call):
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(
                f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n".encode()
            )

    def do_GET(self):
        self.send_error(404)

    def log_message(self, *_):
        pass
