import pytest

from skillmem.notebook.citations import citations, cited_paths, declared_globs


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        ("See src/tax.py.", ["src/tax.py"]),
        ("`./src/tax.py:12`, (src/tax.py#L3) and **src/tax.py::test_a**", ["src/tax.py"]),
        (
            "`src\\tax.py`, @docs/a.md, `.env`, old/ and `Makefile`",
            ["src/tax.py", "docs/a.md", ".env", "old/", "Makefile"],
        ),
        ("见src/tax.py文件和docs/部署.md里", ["src/tax.py", "docs/部署.md"]),
        ("`app/[id]/my page.tsx`", ["app/", "page.tsx", "app/[id]/my page.tsx"]),
        ("[it](../src/tax.py)", ["../src/tax.py"]),
        ("https://example.com/src/tax.py /etc/a.conf ~/a.txt $HOME/a.txt C:\\src\\a.py. Done...", []),
    ],
)
def test_cited_paths(text, paths):
    assert cited_paths(text) == paths
    assert all(text.startswith(path, start) for path, start in citations(text))


@pytest.mark.parametrize(
    "value", ["src/*.{ts,tsx}, docs", "['src/*.{ts,tsx}', docs]", "\r\n  - src/*.{ts,tsx}\r\n  - docs"]
)
def test_globs_are_a_list_or_one_text(value):
    assert declared_globs(f"\ufeff---\r\npaths: {value}\r\n---\r\n") == ["src/*.{ts,tsx}", "docs"]
