"""The files that a new notebook starts with, and the one that CNB needs."""

import json
import os
from contextlib import suppress
from pathlib import Path

from skillmem.config.locate import locate
from skillmem.errors import SkillmemError
from skillmem.notebook.paths import destination_for, find_index
from skillmem.resources import template
from skillmem.store.atomic import read_regular, write_new
from skillmem.store.plan import Change, Plan

PIPELINE = ".cnb.yml"


def missing_starters(root: Path) -> dict[Path, str]:
    if root.exists() and not root.is_dir():
        raise SkillmemError(f"{root} is a file, so it cannot be a notebook.", code="bad-path")
    names = os.listdir(root) if root.exists() else []
    lessons = next((name for name in names if name.lower() == "learned.md"), None)
    missing = {}
    location = locate(root)
    if location.find_index() is None and (location.settings.index or find_index(names) is None):
        index = location.settings.index or "INDEX.md"
        link = destination_for(index, lessons or "LEARNED.md")
        missing[root / index] = template("starters/INDEX.md").replace("LEARNED.md", link)
    if lessons is None:
        missing[root / "LEARNED.md"] = template("starters/LEARNED.md")
    return missing


def create(files: dict[Path, str]) -> list[Path]:
    """Create each file unless it has appeared in the meantime, and return those created."""
    created = []
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            write_new(file, text.encode(), durable=False)
            created.append(file)
    return created


def plan_cnb_pipeline(root: Path, branch: str) -> Plan:
    """Add the file that has CNB index the notes on each push. One that exists is the user's."""
    text = template("sync/cnb.yml").replace('"BRANCH"', json.dumps(branch, ensure_ascii=False))
    plan, existing = Plan("sync", f"add {PIPELINE}"), read_regular(root / PIPELINE)
    if existing is None:
        return plan._replace(changes=(Change(PIPELINE, None, text.encode()),))
    if b"knowledge:update" in existing or b"knowledge-base" in existing:
        return plan
    return plan._replace(warnings=(f"{PIPELINE} exists and indexes nothing. Add this to it:\n{text}",))
