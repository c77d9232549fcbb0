"""Tell a source that was deleted, whose copy goes, from one that was wiped, whose copy is its backup."""

import os
from collections.abc import Mapping
from pathlib import Path

from skillmem.collect.ledger import BACKUP, Copy
from skillmem.collect.listings import index_target
from skillmem.notebook.fingerprints import birth_time
from skillmem.notebook.note import Note, load


def settle_missing(
    root: Path, ledger: Mapping[str, Copy], texts: Mapping[str, str]
) -> tuple[dict[str, Copy], set[str]]:
    """The ledger with its backups marked, and the deleted sources. `texts` has what was read, by file.

    A source was deleted if other memory in its folder lives on. After a wipe a tool makes its folders again,
    and soon writes new memory under the old names.
    """

    def lives_on(key: str) -> bool:
        copy = load(root, ledger[key].path)
        had, has = _statements(copy.text if isinstance(copy, Note) else ""), _statements(texts[key])
        may_go = 0 if ledger[key].source_version == BACKUP else len(had) // 2  # A backup returns whole.
        return not isinstance(copy, Note) or (bool(had) and len(had - has) <= may_go)

    folders: dict[Path, list[str]] = {}
    for key, copy in ledger.items():
        below = max(copy.path.count("/") - index_target(copy.path).count("/") - 1, 0)
        folders.setdefault(Path(key).parents[below], []).append(key)
    settled, deleted = dict(ledger), set[str]()
    for folder, keys in folders.items():
        present = [key for key in keys if texts.get(key)]
        missing = (key for key in keys if not texts.get(key, os.path.lexists(key)))
        lost = [key for key in missing if ledger[key].source_version != BACKUP]
        # No tool makes these folders, so one file that is missing there was removed by somebody.
        by_hand = os.path.isdir(folder) and (folder.name == "rules" or os.path.exists(folder / ".git"))
        is_remade = any(ledger[key].born not in (0, birth_time(Path(key).parent)) for key in keys)
        is_wiped = (is_remade or len(lost) > (1 if by_hand else 0)) and not any(map(lives_on, present))
        if is_wiped:
            settled |= {key: ledger[key]._replace(source_version=BACKUP) for key in lost}
        else:
            deleted.update(lost)
        for key in present:
            if (is_wiped or ledger[key].source_version == BACKUP) and not lives_on(key):
                del settled[key]  # Its old copy stays, and the new text gets another.
    return settled, deleted


def _statements(text: str) -> set[str]:
    """Headings are left out, since new memory has the same ones."""
    return {line for line in map(str.strip, text.splitlines()) if line.strip("-") and line[0] != "#"}
