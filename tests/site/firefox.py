"""Firefox over WebDriver BiDi, behind the few methods of Playwright's page that the shared tests call.

Playwright itself drives only its own build of Firefox.
"""

import json
import os
import re
from contextlib import contextmanager
from itertools import count
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

_KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "ArrowUp": "\ue013", "ArrowDown": "\ue015"}
# Firefox would fetch its remote settings. The tests' servers are at 127.0.0.1, which needs no look-up.
_OFFLINE = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


@contextmanager
def launched(program, home):
    """Yields a function that sends one command. Errors of pages collect in its `faults`."""
    from websockets.sync.client import connect

    (home / "user.js").write_text(_OFFLINE)
    command = [program, "--headless", "--no-remote", "--profile", str(home), "--remote-debugging-port", "0"]
    environment = {**os.environ, "HOME": str(home)}
    with Popen(command, stdout=DEVNULL, stderr=PIPE, env=environment, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            Thread(target=process.stderr.read, daemon=True).start()  # A full pipe would stop Firefox.
            with connect(f"{address}/session", proxy=None, open_timeout=60, ping_interval=None) as socket:
                numbers = count()

                def send(method, **params):
                    socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                    while (reply := json.loads(socket.recv(120)))["type"] == "event":
                        if reply["params"]["level"] == "error":
                            send.faults.append(reply["params"]["text"])
                    if reply["type"] == "error":
                        raise FirefoxError(reply["message"])
                    return reply["result"]

                send.faults = []
                send("session.new", capabilities={})
                send("session.subscribe", events=["log.entryAdded"])
                yield send
        finally:
            process.terminate()


class FirefoxError(Exception):
    pass


class FirefoxPage:
    def __init__(self, send):
        self._send, self.keyboard, self.mouse = send, self, self
        self._context = send("browsingContext.create", type="tab")["context"]
        self._command("browsingContext.setViewport", viewport={"width": 1280, "height": 720})

    def _command(self, method, **params):
        return self._send(method, context=self._context, **params)

    def goto(self, url):
        self._command("browsingContext.navigate", url=url, wait="complete")

    def close(self):
        self._command("browsingContext.close")

    def evaluate(self, expression):
        expression = f"JSON.stringify(({expression}) ?? null)"
        target = {"context": self._context}
        reply = self._send("script.evaluate", expression=expression, target=target, awaitPromise=False)
        if reply["type"] == "exception":
            raise FirefoxError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])

    def _act(self, kind, actions):
        self._command("input.performActions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def type(self, text):
        self._act("key", [{"type": step, "value": key} for key in text for step in ("keyDown", "keyUp")])

    def press(self, key):
        self.type(_KEYS[key])

    def click(self, x, y):
        presses = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])
