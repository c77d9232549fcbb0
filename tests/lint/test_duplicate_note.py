import random

import pytest

from skillmem import api
from skillmem.lint.rules import duplicate_note

ENGLISH = """# Rotating the certificate

The wildcard certificate expires every ninety days, and nobody is warned about it. Request a replacement
from the internal authority, store it beside the previous one, and reload the proxies one at a time.
Afterwards confirm the expiry date from outside the network, because the balancer keeps old connections.
"""
CHINESE = """# 更换证书

通配符证书每九十天过期一次。过期之前没有任何提醒。先向内部机构申请新的证书、把它放在旧证书旁边。
然后逐台重新加载代理服务器。最后从外网确认到期日期。因为负载均衡器会保留旧的连接。完成以后通知值班同事。
"""


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (ENGLISH, "\ufeff---\ntags: tls\n---\n" + ENGLISH.upper().replace(". ", ".\r\n- ")),
        (ENGLISH, ENGLISH.replace("Rotating", "Renewing").replace("nobody", "no one") + "Ask Operations."),
        (CHINESE, CHINESE.replace("更换", "更新").replace("最后", "之后") + "记得写记录。"),
    ],
)
def test_the_later_of_two_near_copies_is_reported(findings, one, other):
    found = findings({"a.md": one, "b/c.md": other}, "duplicate-note")
    assert [(each.path, each.message) for each in found] == [("b/c.md", "Says nearly the same as `a.md`")]


def test_what_is_not_a_duplicate(findings):
    links = "".join(f"- [{word}]({word}.md)\n" for word in ENGLISH.split())
    files = {"a.md": ENGLISH, "longer.md": ENGLISH + CHINESE * 3, "LEARNED.md": ENGLISH}
    files |= {"links.md": links, "more-links.md": links, "stub.md": "# To do\n", "other-stub.md": "# To do\n"}
    assert findings(files, "duplicate-note") == []


def test_reports_of_a_series_are_not_duplicates(findings):
    files = {f"{day}.md": ENGLISH.replace("Rotating", f"Day {day}:").replace("ninety", day) for day in "12"}
    assert findings(files, "duplicate-note") == []


@pytest.mark.parametrize(("names", "count"), [(("run-1", "run-2"), 0), (("tls", "certificate"), 1)])
def test_numbered_files_must_be_more_alike(findings, names, count):
    files = {f"{names[0]}.md": ENGLISH, f"{names[1]}.md": ENGLISH.replace("ninety", "9").replace("one", "2")}
    assert len(findings(files, "duplicate-note")) == count


def test_one_template_filled_in_for_two_subjects_is_no_duplicate(findings):
    files = {
        f"{word}.md": ENGLISH.replace("certificate", word) + f"Keep the {word}." for word in ("key", "token")
    }
    assert findings(files, "duplicate-note") == []


def test_a_copy_is_found_behind_many_notes_with_its_common_words(findings):
    common = " ".join(f"implementation{letter}" for letter in "abcdef")
    files = {f"m{n}.md": f"{common} {n}" for n in range(30)}
    files |= dict.fromkeys(("a.md", "z.md"), ENGLISH + common)
    assert [each.path for each in findings(files, "duplicate-note")] == ["z.md"]


def test_comparisons_grow_in_step_with_the_notes(findings, monkeypatch):
    chance, compared = random.Random(1), []
    notes = {f"{n}.md": ENGLISH + " ".join(str(chance.randrange(999)) for _ in range(60)) for n in range(200)}
    monkeypatch.setattr(duplicate_note, "_similarity", lambda *pair: compared.append(pair) or 0)
    findings(notes, "duplicate-note")
    assert 0 < len(compared) <= 2 * len(notes)


BOILERPLATE = "\n".join(ENGLISH.replace(" ", f" {letter}") for letter in "abcdefgh")


@pytest.mark.parametrize(
    ("sheet", "reported"),
    [
        ("# Window {name}\n\nIt is {number} mm wide.\n", False),
        ("# Window {name}\n\nOrder {name} by post.\n", False),
        ("# Windows\n\n{number} mm\n{number}0 kg\n", False),
        ("# Windows\n\n{name} is white. {name} is light. Order {name} by post.\n", False),
        ("# 窗户{chinese}\n\n宽{number}毫米。\n", False),
        ("# Windows\n\nIt is {number} mm wide.\n", True),
        ("# Window {number}\n", True),
    ],
)
def test_sheets_with_their_own_names_and_numbers_are_no_duplicates(findings, sheet, reported):
    values = [("Everest", 60, "甲"), ("Zendow", 75, "乙")]
    files = {f"{a}.md": sheet.format(name=a, number=b, chinese=c) + BOILERPLATE for a, b, c in values}
    assert bool(findings(files, "duplicate-note")) == reported


def test_a_baseline_holds_copies_wherever_they_are_moved_but_not_one_more(make):
    chance, root = random.Random(1), make({f"{n}.md": ENGLISH + f"Copy {n}." for n in range(3)})
    api.write_baseline(root)
    for step in range(10):
        note = chance.choice(api.list_notes(root))
        api.move(root, note.path, f"{chance.choice('abcdef')}{step}.md", version=note.version)
        assert api.lint(root) == []
    (root / "z.md").write_text(ENGLISH)
    assert [each.rule for each in api.lint(root)] == ["duplicate-note"]
