"""The tokeniser, the stemmer, the folding of Chinese and the synonyms."""

import subprocess
import sys
from pathlib import Path

import pytest

from skillmem import text as package
from skillmem.text.synonyms import synonyms_of
from skillmem.text.words import folded, index_terms, simplified, stem, tokens


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Don’t pin numpy>=2.0, ever.", "Don't pin numpy >= 2.0 , ever ."),
        ("run --no-verify on src/api.yaml", "run --no-verify on src / api.yaml"),
        ("不要提交.env，用Ｃ++寫。", "不要提交 .env , 用 C++ 写 。"),
        ("wait...then x<2", "wait . . . then x < 2"),
    ],
)
def test_tokens_keep_order_operators_and_names(text, expected):
    assert tokens(text) == expected.split()


def test_index_terms_are_stems_parts_and_pairs():
    assert index_terms("Cached workerIds 連接池 _ --") == [
        *("cach", "workerid", "worker", "id"),
        *("连", "接", "池", "连接", "接池"),
    ]


def test_traditional_characters_become_simplified_and_simplified_ones_stay():
    assert (
        simplified("緩存過期，裡面裏面，看著，甚麼，啟啓，鱷魚")
        == "缓存过期，里面里面，看着，甚么，启启，鳄鱼"
    )
    assert simplified("什么是缓存") == "什么是缓存"
    every = simplified("".join(map(chr, range(0x3400, 0xA000))))
    assert len(every) == 0xA000 - 0x3400
    assert simplified(every) == every
    assert folded("ＲＥＤＩＳ緩存") == "redis缓存"


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("directory", "dir folder"),
        ("directories", "dir folder"),
        ("dependencies", "dep"),
        ("copied", "duplicate"),
        ("skipping", "ignore exclude"),
        ("terminal", "shell"),
        ("terminate", "kill"),
        ("terminals", "shell"),
        ("terminated", "kill"),
        ("generated", "create"),
        ("generator", ""),
        ("products", ""),
        ("kafka", ""),
    ],
)
def test_every_form_of_a_word_has_its_synonyms(word, others):
    assert synonyms_of(word) == others.split()


def test_the_stemmer_in_python_gives_the_stems_of_the_compiled_one():
    listed = Path(package.__file__).with_name("rarity.txt").read_text(encoding="utf-8").split()[::41]
    words = ["added", "evening", "organization", "skies", "universal", "cafés", *listed]
    program = (
        "import sys; sys.modules['Stemmer'] = None; from skillmem.text.words import stem; "
        "print(*map(stem, input().split()))"
    )
    command = [sys.executable, "-X", "utf8", "-c", program]
    stems = subprocess.check_output(command, input=" ".join(words), encoding="utf-8").split()
    assert stems == list(map(stem, words))
    assert stems[:6] == ["add", "evening", "organiz", "sky", "universal", "café"]
