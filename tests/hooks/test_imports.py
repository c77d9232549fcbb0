"""Start-up is most of a hook's time, so a warm hook may load only the modules named here."""

import json
import subprocess
import sys
from fnmatch import fnmatch

ALLOWED = """
    skillmem  skillmem.errors  skillmem.resources  skillmem.cli  skillmem.cli.main  skillmem.cli.hook_entry
    skillmem.hooks*  skillmem.config*  skillmem.text*  skillmem.detect*
    skillmem.agents*  skillmem.cache  skillmem.workers*  skillmem.git  skillmem.git.folders
    skillmem.lessons  skillmem.lessons.files  skillmem.markdown  skillmem.markdown.frontmatter
    skillmem.notebook  skillmem.notebook.collected  skillmem.notebook.paths  skillmem.notebook.scan
    skillmem.notebook.suggest
    skillmem.recall  skillmem.recall.block  skillmem.recall.database  skillmem.recall.pipeline
    skillmem.recall.index  skillmem.recall.keywords  skillmem.recall.passage
    skillmem.recall.query  skillmem.recall.ranking  skillmem.recall.user_text
    skillmem.recall.out_of_date  skillmem.recall.gate  skillmem.recall.task
    skillmem.recall.evidence  skillmem.recall.choose  skillmem.recall.excerpt
    skillmem.recall.recent  skillmem.recall.request  skillmem.recall.tables
    snowballstemmer*  Stemmer  cython_runtime  _cython_*
"""
# Files that were written a moment ago would be read again, as their time cannot be trusted yet.
PROGRAM = """
import atexit, sys
before = set(sys.modules)
from skillmem.notebook import scan
scan._TICK_NANOSECONDS = 0
atexit.register(lambda: print(*set(sys.modules) - before, file=sys.stderr))
from skillmem.cli.main import main
main()
"""


def unexpected_modules(event, **fields):
    """Of a second run, and its answer."""
    for session in ("cold", "warm"):
        command = [sys.executable, "-c", PROGRAM, "hook", "claude", event]
        stdin = json.dumps({"session_id": session, **fields})
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True)
    loaded = [name for name in done.stderr.split() if name.split(".")[0] not in sys.stdlib_module_names]
    assert "skillmem.hooks.dispatch" in loaded
    return [name for name in loaded if not any(fnmatch(name, each) for each in ALLOWED.split())], done.stdout


def test_the_prompt_hook(root):
    modules, answer = unexpected_modules("prompt", prompt="rotate the walrus certificate")
    assert (modules, "make rotate-walrus" in answer) == ([], True)


def test_tool_time_hooks_do_not_load_yaml(root, make):
    make({".skillmem.yml": "hooks:\n  file: true\n"}, root)
    failed = {"tool_input": {"command": "make"}, "error": "make: *** No rule to make target"}
    for event, fields in (("failure", failed), ("file", {"tool_input": {"file_path": "a.py"}})):
        modules, answer = unexpected_modules(event, **fields)
        own = {
            f"skillmem.recall.{name}"
            for name in ("error_text", "failure", "failure_signals", "files", "identifiers", "task_gate")
        }
        assert (set(modules) - own, answer) == (set(), "")
