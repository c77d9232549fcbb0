"""Bring a notebook's vectors up to date."""

import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from skillmem.config.locate import Location
from skillmem.errors import SkillmemError
from skillmem.recall.database import connect, is_damage, prepared, writing
from skillmem.recall.index import vectors_file, with_index
from skillmem.recall.passage import embedding_text
from skillmem.recall.semantic.encoder import Encoder
from skillmem.recall.semantic.prepare import load_model, model_key
from skillmem.recall.semantic.source import identity
from skillmem.recall.semantic.vectors import SCHEMA, Model, model_of, open_vectors, packed
from skillmem.recall.tables import ENTRY_SHIFT
from skillmem.text.words import is_unspaced
from skillmem.workers.lock import file_lock

DEFAULT_MODEL = "ibm-granite/granite-embedding-107m-multilingual"
_BATCH = 32
_THREADS = 8
_WAIT_SECONDS = 600


class Embedded(NamedTuple):
    model: str
    passages: int
    embedded: int
    """How many of them were embedded just now."""


def embed(location: Location, named: str | None, report: Callable[[int, int], None]) -> Embedded:
    """Embed the passages that have no vector. What is done is kept if this is interrupted."""
    file = vectors_file(location.root)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Hooks start one for each change, and two at once would do the same work.
    with file_lock(file.with_suffix(".lock"), _WAIT_SECONDS):
        name, stamp = identity(
            named or _last_model(location.root) or location.settings.recall.model or DEFAULT_MODEL
        )
        return _embed_or_repair(
            file, Model(name, model_key(stamp)), with_index(location, _embedding_texts), report
        )


def _embed_or_repair(
    file: Path, model: Model, texts: dict[int, str], report: Callable[[int, int], None]
) -> Embedded:
    encoder = load_model(*model)
    try:
        try:
            return _embed(file, model, encoder, texts, report)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            file.unlink()
            return _embed(file, model, encoder, texts, report)
    except sqlite3.DatabaseError as error:
        raise SkillmemError(f"Cannot write {file}: {error}.", code="os-error") from error


def _embedding_texts(index: sqlite3.Connection) -> dict[int, str]:
    rows = index.execute(
        "SELECT embedding, path, topic, text FROM passages "
        f"JOIN entries ON entries.id = passages.id >> {ENTRY_SHIFT} WHERE embedding NOT NULL"
    )
    return {id_: embedding_text(os.fsdecode(path), topic, text) for id_, path, topic, text in rows}


def _last_model(root: Path) -> str | None:
    with suppress(sqlite3.DatabaseError), closing(open_vectors(root)) as database:
        model = model_of(database)
        return model.name if model else None
    return None


def _embed(
    file: Path, model: Model, encoder: Encoder, texts: dict[int, str], report: Callable[[int, int], None]
) -> Embedded:
    def row(id_: int) -> tuple[int, bool, bytes]:
        return id_, is_unspaced(texts[id_]), packed(encoder.passage(texts[id_]))

    with closing(connect(file)) as database, ThreadPoolExecutor(min(os.cpu_count() or 1, _THREADS)) as pool:
        with writing(prepared(database, SCHEMA)):
            if model_of(database) != model:
                database.execute("DELETE FROM vectors")
                database.execute("DELETE FROM model")
                database.execute("INSERT INTO model VALUES (?, ?)", model)
            stored = {id_ for (id_,) in database.execute("SELECT rowid FROM vectors")}
            database.executemany(
                "DELETE FROM vectors WHERE rowid = ?", [(id_,) for id_ in stored - texts.keys()]
            )
        missing = [id_ for id_ in texts if id_ not in stored]
        for start in range(0, len(missing), _BATCH):
            rows = list(pool.map(row, missing[start : start + _BATCH]))
            with writing(database):
                database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", rows)
            report(start + len(rows), len(missing))
    return Embedded(model.name, len(texts), len(missing))
