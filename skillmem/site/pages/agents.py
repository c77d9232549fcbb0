"""The page on giving the notebook to an agent."""

from skillmem.agents.tools import TOOLS
from skillmem.connect.guidance import MODES, render_block
from skillmem.errors import SkillmemError
from skillmem.site.outputs import Page
from skillmem.site.site_data import PLACEHOLDER, SiteData


def agents_page(site: SiteData) -> Page:
    blocks = {mode: guidance(site, mode) for mode in MODES}
    has_placeholder = any(PLACEHOLDER in text for text in (*blocks.values(), *site.notebook_options))
    inputs = {"blocks": blocks, "names": list(TOOLS), "placeholder": has_placeholder and PLACEHOLDER}
    return Page("agents.html", "agents.html", "Use with agents", inputs)


def guidance(site: SiteData, mode: str) -> str:
    if site.options.local:
        try:
            return render_block(site.location, mode)
        except SkillmemError:
            pass  # A path that guidance cannot name is no reason to withhold the site.
    return render_block(site.location, mode, placeholder=PLACEHOLDER)
