import pytest

from skillmem.cache import CacheFile

VALUE = {"笔记": ({"a"}, [b"\0", 1.5], None)}


def test_a_value_is_found_only_under_its_key(tmp_path):
    file = tmp_path / "new/value"
    assert CacheFile(file, (1, "text")).load() is None
    CacheFile(file, (1, "text")).save(VALUE)
    assert [CacheFile(file, key).load() for key in ((1, "text"), (2, "text"))] == [VALUE, None]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda old: old[:-1], lambda old: old.replace(b"a", b"b")])
def test_a_damaged_file_holds_nothing(tmp_path, damage):
    CacheFile(file := tmp_path / "value", 1).save(VALUE)
    file.write_bytes(damage(file.read_bytes()))
    assert CacheFile(file, 1).load() is None


def test_a_file_that_cannot_be_written_leaves_nothing_behind(tmp_path):
    (file := tmp_path / "cache/value").mkdir(parents=True)
    CacheFile(file, 1).save(VALUE)
    assert (CacheFile(file, 1).load(), list(file.parent.iterdir())) == (None, [file])
