"""The hook, installed and run by the real pre-commit."""

import subprocess

import pytest

from tests.soak import soak


@pytest.mark.parametrize("language", ["system", soak("python")])
def test_the_hook_guards_the_project_notebook_and_no_other(released, git, make, run, language):
    """As `python`, the hook's own language, pre-commit installs skillmem. As `system`, it uses this one."""
    make({".config/skillmem/memory/INDEX.md": "[broken](global-gone.md)"}, "home")
    revision = git(released, "rev-parse", "HEAD").strip()
    config = f"repos:\n- repo: {released}\n  rev: {revision}\n  hooks:\n  - id: skillmem-lint\n"
    if language == "system":
        config += "    language: system\n"
    files = {".skillmem.yml": "dir: memory", "memory/INDEX.md": "[a](a.md)", "memory/a.md": "# A"}
    project = make({**files, ".pre-commit-config.yaml": config}, "project")
    git(project, "init")
    run("pre-commit", "install", cwd=project)
    git(project, "add", ".")
    git(project, "commit", "-m", "A sound notebook")

    make({"memory/a.md": "[out](../gone.txt)"}, "project")
    git(project, "add", ".")
    assert "warning[outside-link]" in run("pre-commit", "run", cwd=project)
    git(project, "reset", "--hard")

    for stage in ("commit-msg", "post-checkout"):
        run("pre-commit", "install", "--hook-type", stage, cwd=project)

    def refusal():
        with pytest.raises(subprocess.CalledProcessError) as failure:
            git(project, "commit", "-m", "Refused")
        return failure.value.stderr

    git(project, "rm", "memory/a.md")
    assert "memory/INDEX.md:1:5: error[dead-link]" in refusal()

    git(project, "checkout", "-b", "other")  # A failing post-checkout hook would fail this.

    git(project, "rm", ".skillmem.yml")
    assert "No project notebook" in refusal()

    (project / ".pre-commit-config.yaml").write_text(config + "    args: [memory, --strict]\n")
    git(project, "add", ".")
    assert "memory/INDEX.md:1:5: error[dead-link]" in refusal()
