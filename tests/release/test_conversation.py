"""What the second release's failure and file hooks remembered of a conversation."""

import json

import pytest

from tests.release.stored import SECOND


@pytest.fixture
def stored(upgrade):
    return upgrade(SECOND, "conversation")


@pytest.mark.parametrize(("event", "text"), [("failure", "its own file"), ("file", "Round once")])
def test_a_passage_is_not_given_twice(stored, cli, event, text):
    def hook(session):
        return cli(
            "hook", "claude", event, stdin=json.dumps({"session_id": session, **stored["events"][event]})
        )

    assert text not in hook("old").out
    assert text in hook("new").out


def test_deliveries_are_still_counted(stored, cli, home):
    today = cli("list", "--usage", "--json", cwd=home / "shop").json["notes"]
    assert {each["path"]: each["delivered"] for each in today} == {"INDEX.md": 0, "locks.md": 1, "tax.md": 1}
