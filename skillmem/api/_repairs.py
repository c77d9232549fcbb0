"""Repairs in bulk. Each call is one operation: backed up, whole or not at all, and undoable."""

from collections.abc import Collection

from skillmem.api._changes import Result, apply_plan
from skillmem.api._notebooks import Notebooks, location_of
from skillmem.lint.baseline import plan_baseline
from skillmem.lint.context import Context
from skillmem.lint.diagnostic import Fix, Rewrite
from skillmem.lint.run import complete_rules, lint, severities_of
from skillmem.notebook.note import Note
from skillmem.notebook.paths import INDEX_NAMES
from skillmem.store.plan import Plan
from skillmem.text.plural import counted

_LINK_RULES = ("dead-link", "dead-wikilink", "outside-link")


def fix(
    notebook: Notebooks,
    *,
    unsafe: bool = False,
    unlink_dead: bool = False,
    select: Collection[str] = (),
    dry_run: bool = False,
) -> Result:
    """Repair each dead link and renamed path that has one certain target, and settle what conflicts it can.

    `unsafe` also takes the one likely target, and `unlink_dead` turns the dead links that are left into
    plain text. `select` names the only rules whose findings are repaired.
    """
    from skillmem.edit.repair import Reported, plan_fix, rewritten
    from skillmem.lint.markers import resolved_conflicts
    from skillmem.lint.repairs import likely_target

    location = location_of(notebook)
    location = location._replace(settings=location.settings._replace(agent_files=False))  # Only notes change.

    def planner() -> Plan:
        notes = location.scan()
        found = lint(notes, location.settings, select=select)
        marked = {each.path for each in found if each.rule == "conflict-marker"}
        settled = resolved_conflicts(notes, location.settings) if marked else {}
        on_disk = {path: notes.note(path).text for path in settled if path in marked}
        done = [f"settle the conflicts in {counted(len(on_disk), 'note')}"] if on_disk else []
        for path in on_disk:
            notes.assume(Note(path, settled[path]))
        if on_disk:
            found = lint(notes, location.settings, select=select)
        edits: dict[str, list[tuple[int, str, str]]] = {}
        for each in found:
            if isinstance(each.fix, Rewrite):
                edits.setdefault(each.path, []).extend(each.fix.edits)
        for path in edits:
            text = notes.note(path).text
            on_disk.setdefault(path, text)
            notes.assume(Note(path, rewritten(text, edits[path])))
        if edits:
            done.append(f"update {counted(sum(map(len, edits.values())), 'cited path')}")
            found = lint(notes, location.settings, select=select)
        reported = [
            Reported(
                each.path, each.line, each.column, each.fix.target if isinstance(each.fix, Fix) else None
            )
            for each in found
            if isinstance(each.fix, Fix) or (each.rule in _LINK_RULES and (unsafe or unlink_dead))
        ]
        context = Context(notes, location.settings)

        def guess(path: str) -> str | None:
            return likely_target(context, path) if unsafe else None

        return plan_fix(notes, reported, on_disk, done, guess=guess, unlink=unlink_dead)

    return apply_plan(location.root, planner, dry_run)


def build_index(notebook: Notebooks, *, dry_run: bool = False) -> Result:
    """Link every note that the index does not lead to, grouped by folder and with its description."""
    from skillmem.edit.index_build import plan_index
    from skillmem.lint.rules.orphan_note import orphans

    location = location_of(notebook)

    def planner() -> Plan:
        notes = location.scan()
        notes.index = notes.index or notes.named_index or INDEX_NAMES[0]
        return plan_index(notes, notes.index, orphans(Context(notes, location.settings)))

    return apply_plan(location.root, planner, dry_run)


def write_baseline(notebook: Notebooks, *, select: Collection[str] = (), dry_run: bool = False) -> Result:
    """Record the findings, secrets aside, so that `lint` reports only new ones."""
    location = location_of(notebook)
    notes = location.scan()
    found = lint(notes, location.settings, cached=True, select=select)
    rules = complete_rules(notes, location.settings, select)
    only = rules if select or rules != severities_of(location.settings).keys() else None
    return apply_plan(location.root, lambda: plan_baseline(location.root, found, only), dry_run)
