"""The examples that `skillmem rule` and the manual show."""

import pytest

from skillmem.lint.rule import Described, Edited, Staged, all_rules


@pytest.fixture
def files(make, git):
    def files(example):
        edited = {path: each for path, each in example.items() if isinstance(each, Edited)}
        found = {
            path: each.content if isinstance(each, Described) else each for path, each in example.items()
        }
        if edited:
            project = make(found | {path: each.before for path, each in edited.items()}).parent
            git(project, "init")
            git(project, "add", ".")
            git(project, "commit", "-m", "Start")
        if staged := [path for path, each in example.items() if isinstance(each, Staged)]:
            git(make(found), "init")
            git(make(found), "add", "--force", *staged)
        return found | {path: each.after for path, each in edited.items()}

    return files


@pytest.mark.parametrize("name", all_rules())
def test_the_bad_example_is_reported(findings, files, name):
    rule = all_rules()[name]
    assert {(each.rule, each.severity) for each in findings(files(rule.bad), name)} == {(name, rule.severity)}


@pytest.mark.parametrize("name", all_rules())
def test_the_good_example_is_not(findings, files, name):
    assert findings(files(all_rules()[name].good), name) == []
