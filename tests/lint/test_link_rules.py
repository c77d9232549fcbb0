import pytest

LINK_RULES = ("dead-link", "dead-anchor", "dead-wikilink", "outside-link")
INDEX = """\
中文 [a](gone.md) ![b](gone.png) <a href="gone.html">c</a> [d]
[e](ok.md#nope) [f](#nowhere) [[nothing]] [[ok#Nope]] [g](../gone.md) [h](/home/me/x.md) [i]()
[ok](ok.md#重复-1) [ok](<a b/>) [ok](a%20b/c%23.MD) [ok](/ok.md) [[ok#重复]] [web](https://example.com/x.md)

[d]: gone-too.md
[unused]: not-a-link
"""


@pytest.mark.parametrize(
    "save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["lf", "bom-crlf"]
)
def test_every_kind_of_link_is_checked_at_its_destination(findings, save):
    found = findings({"INDEX.md": save(INDEX), "ok.md": save("# 重复\n# 重复\n"), "a b/c#.MD": ""})
    assert [(each.rule, each.line, each.column) for each in found] == [
        ("dead-link", 1, 8),
        ("dead-link", 1, 22),
        ("dead-link", 1, 41),
        ("dead-anchor", 2, 5),
        ("dead-anchor", 2, 21),
        ("dead-wikilink", 2, 33),
        ("dead-anchor", 2, 45),
        ("outside-link", 2, 59),
        ("outside-link", 2, 75),
        ("dead-anchor", 2, 94),
        ("dead-link", 5, 6),
    ]


@pytest.mark.parametrize(
    ("target", "help", "fix"),
    [
        ("ops/deploy.md", "It resolves from the notebook's root: write `../ops/deploy.md`.", "ops/deploy.md"),
        ("../Ops/Deploy.md", "The letter case differs: write `../ops/deploy.md`.", "ops/deploy.md"),
        ("../ops/deploy#x", "The `.md` is missing: write `../ops/deploy.md`.", "ops/deploy.md"),
        ("../old/lost.md", "Did you mean `../new/lost.md`?", None),
        ("../old/deploy.md", "Did you mean `../ops/deploy.md`?", None),
        ("twin.md", "Did you mean `../new/twin.md`?", None),
        ("../ops/deplyo.md", "Did you mean `../ops/deploy.md`?", None),
        ("unheard-of.md", "Create the file, or remove the link.", None),
    ],
)
def test_a_dead_link_is_fixable_only_when_its_target_is_certain(findings, target, help, fix):
    files = dict.fromkeys(["ops/deploy.md", "new/lost.md", "new/twin.md", "ops/twin.md"], "")
    [found] = findings({**files, "INDEX.md": "[x](ops/deploy.md)", "a/b.md": f"[x]({target})"}, "dead-link")
    assert (found.help, found.fix and found.fix.target) == (help, fix)


def test_orphans_are_what_no_chain_from_the_index_reaches(findings):
    files = {
        "MEMORY.md": "[[a]] [folder](sub/) `[no](island.md)`",
        "a.md": "[b](b.md) [up](./)",
        "island.md": "[pair](pair.md)",
        "pair.md": "[island](island.md)",
        **dict.fromkeys(["b.md", "sub/deep/c.md"], ""),
    }
    assert [each.path for each in findings(files, "orphan-note")] == ["island.md", "pair.md"]


def test_retired_lessons_are_no_orphans_and_may_cite_what_is_gone(findings):
    files = {"INDEX.md": "[x](LEARNED.md)", "LEARNED.md": "", "LEARNED.retired.md": "[x](gone.md)"}
    assert findings(files, "orphan-note", *LINK_RULES) == []


@pytest.mark.parametrize(
    "text",
    [
        "公式$M[i](t)$的值\n\n$$\nf[x](y) + a[[i]]\n$$\n",
        "%% [[gone]] and\n\n[c](gone.md) %%",
        "[a]({{url}}) [b](${BASE}/x) [c](<% tp.x %>) [d](...) [[{{date:YYYY}}]] [[<% tp.now() %>]]",
        "rows[[1]] f(x)[[i]][[j]]",
    ],
)
def test_what_was_not_meant_as_a_link_is_not_reported(findings, text):
    assert findings({"INDEX.md": text}) == []


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 for [a](gone.md), or $9.",
        "Set $HOME/[a](gone.md)/$USER",
        "%% a %% [a](gone.md) %% b %%",
        "100%% [a](gone.md) 50%% and `%%`",
        "```\n%% mermaid\n```\n[a](gone.md) %%",
        "见[[gone]]",
        '<source srcset="https://example.com/a.png 1x, gone.png 2x">',
        "<video poster=gone.png></video>",
    ],
)
def test_a_dead_link_beside_such_marks_is_reported(findings, text):
    assert [
        text.splitlines()[each.line - 1][each.column - 1 :][:4] for each in findings({"INDEX.md": text})
    ] == ["gone"]


@pytest.mark.parametrize(
    ("target", "help"),
    [
        ("www.example.com", "A link to the web starts with `https://`."),
        ("jane@example.com", "A link to an email address starts with `mailto:`."),
        ("<C# 100%.md>", "`#`, `?` and `%` have a meaning in a link: write `C%23%20100%25.md`."),
        ("笔记\\部署.md", "A link's folders are separated by `/`: write `笔记/部署.md`."),
        ("笔记/布署.md", "Did you mean `笔记/部署.md`?"),
        ("笔记/部署.md#第二步", "Did you mean `#第二步先安装全部的依赖`?"),
    ],
)
def test_the_help_names_the_slip(findings, target, help):
    files = {"INDEX.md": f"[a]({target})", "C# 100%.md": "", "笔记/部署.md": "# 第二步先安装全部的依赖"}
    assert [each.help for each in findings(files, *LINK_RULES)] == [help]


def test_an_orphan_says_that_a_space_broke_its_link(findings):
    (found,) = findings({"INDEX.md": "[a](my note.md)", "my note.md": "", "Thumbs.db": ""})
    assert found.help == "A space ends a link's destination: in the index, write `my%20note.md`."


def test_a_heading_with_a_secret_is_never_suggested(findings):
    (found,) = findings({"INDEX.md": "# DB password: Zq8vL2mWx94k\n[a](#db-password)"}, "dead-anchor")
    assert found.help == "Add the heading, or drop the fragment."


def test_a_link_to_what_windows_takes_for_a_device_hides_no_other_finding(findings):
    assert 2 in [each.line for each in findings({"a.md": "[a](../aux.md)\n[b](gone.md)\n"}, "dead-link")]


@pytest.mark.parametrize(
    "text",
    [
        "---\npaths:\n  - app/[[...step]]/page.tsx\n---\nSee [[...slug]].",
        "It is in routes/[[lang]]/+page.js, [[lang]]/about and pages/[[id]].vue.",
        "tags:: [[to read]], [[later]]\n\n- Call #[[big client]] on [[Jan 5th, 2026]]",
        "- [The plan]([[plan]]) and [a block](((11111111-1111-4111-8111-111111111111)))",
    ],
)
def test_routes_and_logseq_markup_are_no_dead_links(findings, text):
    found = findings({"INDEX.md": f"{text}\n\n[[gone]]/[[lost]]\n"}, *LINK_RULES)
    assert [each.message for each in found] == ["No note is named `gone`", "No note is named `lost`"]


def test_a_page_of_a_logseq_graph_needs_no_file(findings):
    graph = {"logseq/config.edn": "{}", "pages/a.md": "- [[Some page]] and [b](gone.md)\n"}
    assert [each.rule for each in findings(graph, *LINK_RULES)] == ["dead-link"]


@pytest.mark.parametrize(
    ("written", "existing", "is_offered"),
    [
        ("deplyo-steps", "deploy-steps", True),
        ("jq-aggregation", "jq-008-aggregation", True),
        ("release-note", "release-notes", True),
        ("布署指南", "部署指南", True),
        ("architecture-model-selection", "architecture-observations", False),
        ("pr-156-review-findings", "adr-014-review-findings", False),
        ("postgres-read-path", "postgres-write-path", False),
        ("session-12", "session-13", False),
        ("测试指南", "部署指南", False),
    ],
)
def test_only_a_name_that_could_be_meant_is_offered(findings, written, existing, is_offered):
    found = findings({"INDEX.md": f"[a]({written}.md) [[{written}]]", f"{existing}.md": ""}, *LINK_RULES)
    assert [existing in each.help for each in found] == [is_offered] * 2


def test_logseq_titles_aliases_and_namespaces_are_names(findings):
    pages = {
        "INDEX.md": "[[Work/Q1: plan]] [[Real title]] [[别名]] [[other name]] [[not a name]]\n",
        "pages/work___Q1%3A plan.md": "",
        "pages/x.md": "\ufefftitle:: Real title\r\nalias:: 别名, [[Other name]]\r\n\r\nalias:: not a name",
    }
    found = findings(pages, "dead-wikilink", "orphan-note")
    assert [each.message for each in found] == ["No note is named `not a name`"]


def test_a_block_reference_needs_the_whole_id(findings):
    found = findings({"INDEX.md": "[[a#^abc123]] [[a#^abc]]\n", "a.md": "Bleed the pump. ^abc123\n"})
    assert [each.message for each in found] == ["No heading or anchor `#^abc` in `a.md`"]
