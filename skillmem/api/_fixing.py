"""Applying lint's certain repairs."""

from pathlib import Path
from typing import TYPE_CHECKING

from skillmem.api._convert import Folder, result_of, root_of
from skillmem.api._results import Result

if TYPE_CHECKING:
    from skillmem.store.plan import Plan


def fix(notebook: Folder, *, dry_run: bool = False) -> Result:
    """Repair each dead link that has one certain target, as one operation."""
    from skillmem.store.apply import transact

    root = root_of(notebook)
    return result_of(transact(root, lambda: _plan(root), dry_run=dry_run))


def _plan(root: Path) -> "Plan":
    from skillmem.config.locate import locate
    from skillmem.edit.links import plan_fix
    from skillmem.lint.run import lint
    from skillmem.notebook.notebook import Notebook

    notebook = Notebook(root)
    diagnostics = lint(notebook, locate(root).settings)
    return plan_fix(notebook, [(each.path, *each.fix) for each in diagnostics if each.fix])
