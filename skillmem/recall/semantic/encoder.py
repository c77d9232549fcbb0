"""Turn text into a unit vector with a prepared model, on onnxruntime."""

import json
import sqlite3
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import CompiledTokenizer, Tokenizer

from skillmem.cache import cache_folder

TABLES = (
    "CREATE TABLE tokenizer (frame TEXT)",
    "CREATE TABLE pieces (bare TEXT, id INTEGER, piece, score, PRIMARY KEY (bare, id)) WITHOUT ROWID",
)
_LONGEST_PIECE = 24
_ALWAYS = ""

Tokenize = Callable[[str], list[int]]


def whole_tokenizer(source: str) -> Tokenize:
    """From the content of a `tokenizer.json`. It neither pads nor cuts."""
    tokenizer: CompiledTokenizer = Tokenizer.from_str(source).compile()
    return lambda text: list(tokenizer.encode(text, padding=None, truncation=None).ids)


def store_pieces(database: sqlite3.Connection, source: str) -> None:
    """Keep a tokenizer as its pieces and the rest. One that merges pairs stays whole."""
    frame = json.loads(source)
    model = frame["model"]
    if model.get("type") in ("Unigram", "WordPiece"):
        vocabulary = model.pop("vocab")
        if model["type"] == "Unigram":
            rows = [(id_, piece, score) for id_, (piece, score) in enumerate(vocabulary)]
        else:
            rows = [(id_, piece, 0) for piece, id_ in vocabulary.items()]
        # The frame names special tokens by number, so all pieces up to the last of them keep their place.
        unknown = model.get("unk_id") or (vocabulary[model["unk_token"]] if "unk_token" in model else 0)
        special = max([unknown, *whole_tokenizer(source)("")])
        frame["added_tokens"], frame["padding"] = [], None
        bare = (_ALWAYS if id_ <= special else piece.removeprefix("##").lstrip("▁") for id_, piece, _ in rows)
        database.executemany(
            "INSERT INTO pieces VALUES (?, ?, ?, ?)",
            sorted((key, *row) for key, row in zip(bare, rows, strict=True)),
        )
    database.execute("INSERT INTO tokenizer VALUES (?)", (json.dumps(frame),))


def narrow_tokenizer(database: sqlite3.Connection, text: str) -> Tokenize:
    """A tokenizer that has just the pieces that can occur in this text, and gives their true ids."""
    (source,) = database.execute("SELECT frame FROM tokenizer").fetchone()
    frame: dict[str, Any] = json.loads(source)
    if "vocab" in frame["model"]:
        return whole_tokenizer(source)
    rows = database.execute(
        "SELECT id, piece, score FROM pieces WHERE bare IN (SELECT value FROM json_each(?)) ORDER BY id",
        (json.dumps([_ALWAYS, *_fragments(text)]),),
    ).fetchall()
    if frame["model"]["type"] == "Unigram":
        frame["model"]["vocab"] = [row[1:] for row in rows]
    else:
        frame["model"]["vocab"] = {row[1]: at for at, row in enumerate(rows)}
    tokenize = whole_tokenizer(json.dumps(frame))
    return lambda text: [rows[at][0] for at in tokenize(text)]


def _fragments(text: str) -> set[str]:
    """Every stretch of every word, in each form to which a tokenizer may normalise it."""
    composed = unicodedata.normalize("NFKC", text)
    plain = "".join(one for one in unicodedata.normalize("NFD", text) if unicodedata.category(one) != "Mn")
    return {
        word[start:end]
        for word in {word for form in (text, composed, plain) for word in f"{form} {form.lower()}".split()}
        for start in range(len(word))
        for end in range(start + 1, min(start + _LONGEST_PIECE, len(word)) + 1)
    }


FORMAT = 3
NETWORK = "network.onnx"
VOCABULARY = "vocabulary.sqlite"
PROFILE = "profile.json"
PROVIDERS = ["CPUExecutionProvider"]
WINDOW = 192
"""The most tokens that are read of a text. A passage of usual length fits."""

Vector = NDArray[np.float32]
# onnxruntime's own errors derive from Exception alone.
FAILURES: tuple[type[Exception], ...] = (
    *(OSError, ValueError, LookupError, TypeError, RuntimeError, sqlite3.Error),
    *(
        one
        for one in vars(onnxruntime.capi.onnxruntime_pybind11_state).values()
        if isinstance(one, type) and issubclass(one, Exception)
    ),
)
"""What a missing, damaged or unsuitable model raises."""


class Profile(NamedTuple):
    """How to use a model."""

    first_token: bool
    """Whether the first token's state stands for the text, and not the mean of all."""
    window: int
    query_prefix: str
    passage_prefix: str
    usual: list[list[float]]
    """By the script of a prompt: the mean vector of prompts, which says nothing about any one of them."""
    chance: list[list[tuple[float, float] | None]]
    """By the script of a prompt, then of a passage: the mean and deviation of unrelated texts' similarity.

    None where the model cannot tell related texts from those.
    """


def model_folder(key: str) -> Path:
    return cache_folder() / "models" / f"v{FORMAT}-{key}"


def read_profile(folder: Path) -> Profile:
    return Profile(**json.loads((folder / PROFILE).read_bytes()))


def open_vocabulary(folder: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{(folder / VOCABULARY).as_uri()}?immutable=1&mode=ro", uri=True)


def session_options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 1  # Texts side by side use the cores better.
    return options


class Encoder:
    def __init__(self, folder: Path, profile: Profile, tokenize: Tokenize, *, brief: bool = False) -> None:
        """A `brief` one starts fast, and reads from disk only the weights that it touches."""
        self.profile, self._tokenize = profile, tokenize
        options = session_options()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        if brief:
            options.add_session_config_entry("session.disable_prepacking", "1")
        self._session = onnxruntime.InferenceSession(folder / NETWORK, options, PROVIDERS)

    def query(self, text: str) -> Vector:
        return self._encode(self.profile.query_prefix + text)

    def passage(self, text: str) -> Vector:
        return self._encode(self.profile.passage_prefix + text)

    def _encode(self, text: str) -> Vector:
        *tokens, closing = self._tokenize(text.encode(errors="replace").decode())
        ids = np.array([[*tokens[: self.profile.window - 1], closing]], np.int64)
        offered = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        state = self._session.run(None, {one.name: offered[one.name] for one in self._session.get_inputs()})[
            0
        ][0]
        if state.ndim > 1:
            state = state[0] if self.profile.first_token else state.mean(axis=0)
        vector: Vector = (state / np.linalg.norm(state)).astype(np.float32)
        return vector
