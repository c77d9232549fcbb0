"""Passages from CNB's knowledge base. Import this only when the user has turned it on."""

import json
import os
import re
from collections.abc import Sequence
from concurrent.futures import Future
from http.client import HTTPException
from threading import Thread
from typing import Any, NamedTuple, TypeVar
from urllib.error import HTTPError
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from skillmem.config.locate import Location
from skillmem.config.settings import TOKEN_VARIABLE, CnbSettings
from skillmem.config.values import Reader, integer, number
from skillmem.detect.sanitize import sanitize, strip_hidden
from skillmem.detect.secrets import MASK, mask_secrets
from skillmem.errors import SkillmemError
from skillmem.lessons.files import role_of
from skillmem.lessons.read import front_matter_meta, read_lessons
from skillmem.notebook.note import Note, read_note
from skillmem.recall.passage import EXCERPT_CHARACTERS, Passage
from skillmem.recall.split import without_context_blocks

T = TypeVar("T")
MAX_QUERY_BYTES = 2_000
MAX_REPLY_BYTES = 2_097_152
_STATUSES = {
    401: f"the token in {TOKEN_VARIABLE} was refused",
    403: "the token lacks the scope repo-code:r",
    404: "no such repository, or it is not indexed yet",
    412: "a network policy blocks the token",
    429: "too many requests",
}


class Answer(NamedTuple):
    passages: list[Passage]
    """Best first, with no secret and no hidden text."""
    log: list[str]
    """Why there are none after a failure, and with `KB_HOOK_DEBUG` what was found."""


def ask_cnb(query: str, settings: CnbSettings) -> Answer:
    """Query the knowledge base within the time limit. A failure is an empty answer, with its cause."""
    if not settings.recall or not query.strip():
        return Answer([], [])
    try:
        top = _variable("KB_TOP_K", "3", integer(1, 100))
        threshold = _variable("KB_SCORE_THRESHOLD", "0.3", number(0, 1))
        found = _passages(_fetch(build_request(query, settings, top, threshold), settings.timeout))
    except SkillmemError as error:
        return Answer([], [f"CNB's knowledge base was not used: {_clean(str(error))}"])
    kept = sorted((p for p in found if p.score >= threshold and p.text), key=lambda p: -p.score)[:top]
    if os.environ.get("KB_HOOK_DEBUG", "").strip().lower() in ("", "0", "false", "no", "off"):
        return Answer(kept, [])
    scores = "".join(f"; {passage.path} {passage.score:.2f}" for passage in found[:top])
    return Answer(kept, [f"CNB: kept {len(kept)} of {len(found)} passages at threshold {threshold}{scores}"])


def build_request(query: str, settings: CnbSettings, top: int, threshold: float) -> Request:
    repository, token = settings.repository(), _token()
    endpoint = os.environ.get("CNB_API_ENDPOINT", "").strip().rstrip("/") or "https://api.cnb.cool"
    if repository is None:
        raise SkillmemError("CNB_MEMORY_REPO is not set.")
    if not re.fullmatch(r"[!-~]+", token):
        raise SkillmemError(f"{TOKEN_VARIABLE} does not hold a token.")
    if not re.fullmatch(r"https?://[^\s@?#]+", endpoint):
        raise SkillmemError("CNB_API_ENDPOINT must be a URL such as https://api.cnb.cool.")
    asked = _clean(query).encode()[:MAX_QUERY_BYTES].decode(errors="ignore")
    parameters = urlencode({"query": asked, "top_k": top, "score_threshold": threshold})
    return Request(
        f"{endpoint}/{quote(repository[1])}/-/knowledge/base/query?{parameters}",
        headers={"Authorization": f"Bearer {token}", "Accept": "application/json"},
    )


class _SameServer(HTTPRedirectHandler):
    def redirect_request(self, req: Request, *rest: Any) -> Request | None:
        if urlsplit(rest[-1])[:2] != urlsplit(req.full_url)[:2]:
            raise SkillmemError("it redirected to another host, where the token must not go.")
        return super().redirect_request(req, *rest)


def _fetch(request: Request, seconds: float) -> bytes:
    reply: Future[bytes] = Future()

    def read() -> None:
        try:
            with build_opener(_SameServer).open(request, timeout=seconds) as response:
                reply.set_result(response.read(MAX_REPLY_BYTES))
        except (OSError, HTTPException, ValueError, SkillmemError) as error:
            reply.set_exception(error)

    # A socket's time-out bounds neither the name lookup nor a reply that trickles in.
    Thread(target=read, daemon=True).start()
    try:
        return reply.result(seconds)
    except TimeoutError as error:
        raise SkillmemError(f"it timed out after {seconds:g} seconds.") from error
    except HTTPError as error:
        cause = _STATUSES.get(error.code, "a server error" if error.code >= 500 else "an unexpected status")
        raise SkillmemError(f"HTTP {error.code}, {cause}.") from error
    except OSError as error:
        raise SkillmemError(f"the server cannot be reached ({getattr(error, 'reason', error)}).") from error
    except (HTTPException, ValueError) as error:
        raise SkillmemError(f"a malformed address or reply ({type(error).__name__}).") from error


def _passages(reply: bytes) -> list[Passage]:
    try:
        rows = json.loads(reply)
        if not isinstance(rows, list | None):
            raise TypeError("not a list")
        return [_passage(row) for row in rows or ()]
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError) as error:
        raise SkillmemError("its reply is malformed.") from error


def _passage(row: Any) -> Passage:
    about = row.get("metadata") or {}
    path = " ".join(_clean(str(about.get("path") or about.get("name") or "cnb")).split())[:300]
    score = min(1.0, max(0.0, float(row["score"])))
    return Passage(None, path, 1, "", _clean(row["chunk"]).strip(), score)


def _clean(text: str) -> str:
    text = mask_secrets(strip_hidden(text.encode(errors="replace").decode()))
    # CNB's tokens have no shape that would give them away.
    return text.replace(_token(), MASK) if len(_token()) >= 8 else text


def _token() -> str:
    return os.environ.get(TOKEN_VARIABLE, "").strip()


def _variable(name: str, default: str, read: Reader[T]) -> T:
    try:
        return read(os.environ.get(name, "").strip() or default)
    except ValueError as error:
        raise SkillmemError(f"{name} must be {error}.") from error


_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


def remote_passages(
    query: str, locations: Sequence[Location], local: Sequence[Passage]
) -> tuple[list[Passage], list[str]]:
    """The best chunk of each note that `local` lacks, and lines for the log."""
    chunks, log = ask_cnb(query, locations[0].settings.cnb)
    seen, kept = {passage.path for passage in local}, []
    for chunk in chunks:
        text = without_context_blocks(sanitize(_COMMENT.sub(" ", chunk.text))).strip()[:EXCERPT_CHARACTERS]
        if text and chunk.path not in seen and _is_current(chunk, locations):
            seen.add(chunk.path)
            kept.append(chunk._replace(text=text))
    return kept, log


def _is_current(chunk: Passage, locations: Sequence[Location]) -> bool:
    role = role_of(chunk.path, locations[0].settings.lessons.files)
    if role not in (None, "lessons") or front_matter_meta(chunk.text).status != "active":
        return False
    if role and any(lesson.status != "active" for lesson in read_lessons(Note(chunk.path, chunk.text))):
        return False
    for location in locations:
        try:
            note = read_note(location.root, chunk.path)
        except SkillmemError:
            continue
        # A chunk may start in the middle of a lesson that has been retired since, so the local file answers.
        if role or front_matter_meta(note.text).status != "active":
            return False
    return True
