import random

import pytest

from skillmem.text.merge import merge_text


def lines(text):
    return "".join(f"{line}\n" for line in text.split("|"))


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "kept_mine", "kept_theirs"),
    [
        ("a|b|c|z", "A|mine|c|z", "a|theirs|C|z", "A|mine|C|z", "A|theirs|C|z"),
        ("port 80|z", "port 81|z", "new|port 82|more|z", "new|port 81|more|z", "new|port 82|more|z"),
        ("端口是 80", "端口是 81|我的", "端口是 82|他的", "端口是 81|他的|我的", "端口是 82|他的|我的"),
        ("port 80|old|z", "port 81|old|z", "port 82|z", "port 81|z", "port 82|z"),
        ("a|one|two|z", "a|z", "a|one|two!|z", "a|z", "a|one|two!|z"),
        ("a|one|two|z", "a|z", "a|one|new|two|z", "a|z", "a|one|new|two|z"),
        ("a|z", "a|mine|z", "a|theirs|z", "a|mine|z", "a|theirs|z"),
    ],
)
def test_a_preferred_side_decides_only_the_clash(base, mine, theirs, kept_mine, kept_theirs):
    texts = [lines(text) for text in (base, mine, theirs)]
    merged = [merge_text(*texts, prefer) for prefer in (None, "mine", "theirs")]
    assert merged == [None, lines(kept_mine), lines(kept_theirs)]


def test_changes_to_different_lines_add_up():
    rng = random.Random(1)
    for _ in range(500):
        base = [f"{rng.random():.12f}" for _ in range(rng.randint(1, 8))]
        owners = [rng.choice("mt-") for _ in base]
        changed = [rng.choice([[], [f"{line} changed"]]) for line in base]
        mine, theirs, both = (
            "".join(
                f"{line}\n"
                for old, owner, new in zip(base, owners, changed, strict=True)
                for line in (new if owner in sides else [old])
            )
            for sides in ("m", "t", "mt")
        )
        assert (merge_text(lines("|".join(base)), mine, theirs) or "").split() == both.split()
