"""The guidance that tells an agent where the notebook is and how to use it."""

import re
import shlex
from string import Template

from skillmem.config.locate import Location
from skillmem.connect.blocks import wrap
from skillmem.errors import SkillmemError
from skillmem.lessons.files import lesson_path
from skillmem.notebook.paths import INDEX_NAMES
from skillmem.notebook.scan import root_index
from skillmem.resources import template

MODES = ("passive", "active", "always")


def render_block(
    location: Location,
    mode: str = "passive",
    *,
    skill: str | None = None,
    placeholder: str | None = None,
    shared: bool = False,
) -> str:
    """The block with its markers, ending in a newline.

    `placeholder` stands in for an absolute path. A `shared` block goes into the files of the location's
    project, so it names no path of this machine.
    """
    root = location.root
    project = location.project if shared else location.host
    scope = "project" if project else "global"
    index = (root_index(root) if root.is_dir() else None) or INDEX_NAMES[0]
    path = placeholder or root.as_posix()
    if project and root.is_relative_to(project):
        place = f"{_code(root.relative_to(project).as_posix())} (relative to the project root)"
    elif shared:
        place = "a folder outside this repository (`skillmem status --project` names it)"
    else:
        place = _code(path)
    options = f"--{scope}" if project or location.is_global else f"--dir {shlex.quote(path)}"
    values = {
        "title": "Project memory" if project else "Memory",
        "place": place,
        "index": index,
        "lessons": lesson_path(skill),
        "options": f"--skill {shlex.quote(skill)} {options}" if skill else options,
    }
    values["mode"] = Template(template(f"guidance/{mode}.md")).substitute(values).strip()
    body = Template(template(f"guidance/{'skill' if skill else 'notebook'}.md")).substitute(values)
    return wrap(body.strip(), "skill" if skill else scope, mode)


def _code(path: str) -> str:
    if re.search(r"[`\x00-\x1f\ud800-\udfff]", path):
        raise SkillmemError(
            f"The notebook's path {path!r} holds a backtick, a control character or a byte that is not "
            "UTF-8, so guidance cannot name it. Rename the folder.",
            code="bad-path",
        )
    return f"`{path}`"
