"""The Problems page."""

from itertools import groupby
from operator import attrgetter

from skillmem.lint.diagnostic import Diagnostic, severity_counts, worst_first
from skillmem.site.links import NOT_FILES
from skillmem.site.outputs import Page
from skillmem.site.site_data import SiteData

MAX_OF_A_RULE = 1000


def problems_page(site: SiteData) -> Page:
    urls = {path: site.entries[path].url for path in site.findings if path in site.entries}
    compared = site.compared

    def groups(diagnostics: list[Diagnostic]) -> list[object]:
        return [
            (
                severity,
                rule,
                len(found),
                [(site.shown(one), urls.get(one.path), bool(one.fix)) for one in found[:MAX_OF_A_RULE]],
            )
            for severity, rule, found in by_rule(diagnostics)
        ]

    inputs = {
        "counts": severity_counts(site.reported),
        "rules": groups(site.reported),
        "held": groups(compared.held if compared else []),
        "fixed": compared.fixed if compared else 0,
        "is_partial": site.omits_outside_files,
        "fixable": sum(found.fix is not None for found in site.reported),
        "unsupported": sorted(_unsupported(site).items()),
    }
    return Page("problems.html", "problems.html", "Problems", inputs)


def by_rule(diagnostics: list[Diagnostic]) -> list[tuple[str, str, list[Diagnostic]]]:
    """Each rule's severity, name and findings, the gravest first."""
    ordered = worst_first(sorted(diagnostics, key=attrgetter("rule")))
    return [(*key, list(found)) for key, found in groupby(ordered, attrgetter("severity", "rule"))]


def _unsupported(site: SiteData) -> dict[str, str]:
    """What the site leaves out, with the reason, whatever the lint settings say."""
    entries = site.notebook.entries
    return {
        **{path: NOT_FILES[kind] for path, kind in entries.items() if kind in NOT_FILES},
        **{path: reason for path, reason in site.links.attachments.items() if reason},
        **{note.path: note.reason for note in site.notebook.unsupported()},
    }
