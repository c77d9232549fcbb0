from pathlib import Path

import pytest

from skillmem.edit.project import with_values
from skillmem.errors import SkillmemError


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("index: a.md  # ours\r\n", "中 文.md", "index: 中 文.md  # ours\r\n"),
        ('\ufeffIndex :  "a #1.md"\n', "it's.md", "\ufeffIndex :  'it''s.md'\n"),
        ("index: # none\n", "b.md", "index: b.md # none\n"),
        ("dir: memory\n", "b.md", "dir: memory\nindex: b.md\n"),
    ],
)
def test_only_the_value_of_a_setting_changes(before, value, after):
    assert with_values(Path(".skillmem.yml"), before, {"index": value}) == after


def test_a_value_of_several_lines_is_refused():
    with pytest.raises(SkillmemError, match="cannot be edited safely"):
        with_values(Path(".skillmem.yml"), "index: >\n  a.md\n", {"index": "b.md"})
