"""A folder that the release built into is still known as a site."""

from tests.release.stored import read_files, write_files


def test_a_rebuild_replaces_the_listed_files_and_no_others(upgrade, release, cli, home):
    stored = upgrade(release, "site")
    stand_in = "Built by the release."
    write_files(home / "site", dict.fromkeys(stored["routes"], stand_in) | {"CNAME": "notes.example.com\n"})
    (home / "notes/old.md").unlink()
    done = cli("build", home / "notes", "--out", home / "site")
    assert done.code == 0, done.err
    site = read_files(home / "site")
    assert [route for route, content in site.items() if content == stand_in] == []
    assert "notes/old.md.html" not in site
    assert "helm" in site["notes/ops/deploy.md.html"]
    assert site["CNAME"] == "notes.example.com\n"
