"""The public API is exactly what the manual lists. tests/release holds what may never be removed."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

from skillmem import api

ERRORS = {"ConflictError": 3, "NotFoundError": 1, "SettingsError": 1, "SkillmemError": 1, "UsageError": 2}
PUBLIC = {name: getattr(api, name) for name in api.__all__}
MANUAL = Path(__file__).parents[2] / "docs/api.md"


def call_of(function):
    bare = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
    return f"{function.__name__}{inspect.Signature(bare)}"


def test_the_manual_lists_exactly_the_public_functions():
    documented = re.findall(r"^\| `(\w+\(.*\))` \|", MANUAL.read_text(encoding="utf-8"), re.M)
    assert sorted(documented) == [call_of(each) for each in PUBLIC.values() if inspect.isfunction(each)]
    assert {name for name in dir(api) if not name.startswith("_")} == set(PUBLIC)


def test_the_manual_lists_every_class_and_field():
    rows = dict(re.findall(r"^\| `([A-Z]\w+)`[^|]*\| (.*) \|$", MANUAL.read_text(encoding="utf-8"), re.M))
    classes = {name: each for name, each in PUBLIC.items() if inspect.isclass(each)}
    assert rows.keys() == classes.keys()
    named = [(name, field) for name, each in classes.items() for field in inspect.get_annotations(each)]
    named = [(name, field) for name, field in named if not field.startswith("_")]
    assert [(name, field) for name, field in named if f"`{field}`" not in rows[name]] == []
    assert {name: each.exit_code for name, each in classes.items() if issubclass(each, Exception)} == ERRORS


def test_the_manuals_example_runs(make, monkeypatch, capsys):
    root = make({"INDEX.md": "# Memory\n"}, "project/memory")
    monkeypatch.chdir(make({".skillmem.yml": "dir: memory\n"}, "project"))
    code, printed = re.search(
        r"```python\n(.*?)```.*?```text\n(.*?)```", MANUAL.read_text("utf-8"), re.S
    ).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed
    assert api.find_notebook() == root


def test_reading_and_linting_follow_the_notebooks_settings(make):
    root = make({"INDEX.md": "[](gone.md)", "a.md": "# 甲\r\n", ".skillmem.yml": "rules: {orphan-note: off}"})
    note = api.read_note(str(root), "a.md")
    assert (note.title, note.content) == ("甲", "# 甲\r\n")
    listed = api.ListedNote(path="a.md", title="甲", version=note.version, unsupported=None)
    assert api.list_notes(root, search="甲") == [listed]
    assert [(each.rule, each.path, each.line) for each in api.lint(root)] == [("dead-link", "INDEX.md", 1)]


def test_importing_it_loads_no_operation():
    code = "import sys, skillmem.api; print(*(name for name in sys.modules if name.startswith('skillmem')))"
    assert sorted(subprocess.check_output([sys.executable, "-c", code]).split()) == [
        b"skillmem",
        b"skillmem.api",
    ]


def test_reading_and_appending_load_nothing_heavy(make):
    code = "import sys, skillmem.api as api; api.read_note('.', 'a.md'); api.append('.', 'a.md', 'x')"
    root = make({"a.md": "# A\n"})
    loaded = subprocess.run(
        [sys.executable, "-c", f"{code}; print(*sys.modules)"],
        cwd=root,
        capture_output=True,
        text=True,
        check=True,
    )
    assert {"click", "yaml", "markdown_it", "rapidfuzz", "difflib"} & set(loaded.stdout.split()) == set()
