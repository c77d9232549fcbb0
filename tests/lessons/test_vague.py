"""Vague conclusions."""

import pytest

from skillmem.lessons.vague import find_vagueness


@pytest.mark.parametrize(
    ("conclusion", "lack"),
    [
        ("Be careful with imports.", "urges care"),
        ("TAKE CARE when editing `src/tax.py`", "urges care"),
        ("Handle uploads properly.", "does not say how"),
        ("Date handling is tricky.", "passes judgement"),
        ("Be more careful next time", "urges care"),
        ("下次注意", "urges care"),
        ("Write better tests", "does not say how"),
        ("Be more circumspect going forward.", "does not say how"),
        ("以后要更稳妥一些。", "does not say how"),
        ("Check things twice.", "no specific action"),
        ("修改設定檔時請務必小心。", "urges care"),
        ("登录模块很复杂。", "passes judgement"),
    ],
)
def test_says_what_is_missing(conclusion, lack):
    assert lack in find_vagueness(conclusion)


@pytest.mark.parametrize(
    "conclusion",
    [
        "Be careful to close the cursor before calling `vacuum()`.",
        "Be careful not to commit .env.",
        "小心不要提交 .env。",
        "Fix the code, not the test.",
        "Never change the tests.",
        "不要改测试。",
        "Close file handles properly.",
        "Case matters in paths.",
        "Assume UTC.",
        "注意加锁。",
        "Flaky tests get a ticket.",
        "Use `Decimal` for better rounding.",
        "复杂查询放到仓储层。",
        "Vor dem Deployment die Datenbank sichern.",
        "デプロイの前にバックアップを取る。",
        "Be careful:\n```sh\nmake clean\n```",
    ],
)
def test_one_specific_clause_or_another_language_clears_it(conclusion):
    assert find_vagueness(conclusion) is None
