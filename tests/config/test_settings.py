import pytest

from skillmem.config.settings import Settings, overlay
from skillmem.errors import SettingsError

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.fixture
def read(make):
    return lambda content: overlay(Settings(), make({".skillmem.yml": content}) / ".skillmem.yml")


@pytest.mark.parametrize(
    "content",
    [
        "ignore: [草稿]\nrules:\n  orphan-note: off\n",
        "\ufeff---\r\nIgnore: 草稿  \r\nrules:\r\n    orphan-note: 'OFF'  # noisy\r\nlessons:\r\n",
    ],
)
def test_settings_as_people_save_them(read, content):
    assert read(content) == Settings(ignore=("草稿",), rules={"orphan-note": "off"})


def test_an_empty_file_changes_nothing(read):
    assert read("# nothing yet\n") == Settings()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("ingore: [a]", "unknown key 'ingore'. Did you mean 'ignore'?"),
        ("lessons: {requierd: [date]}", "unknown key 'lessons.requierd'. Did you mean 'required'?"),
        ("rules: {secret: eror}", "rules must be one of error, warning, hint, off, not 'eror', at 'secret'"),
        ("recall: {top: many}", "recall.top must be a whole number"),
        ("site: {remote_images: true}", "cannot be set in a file that a repository shares"),
        ("projects: {a: b}", "cannot be set in a file that a repository shares"),
        ("version: 2", "version must be one of 1"),
        ("- a list", "must be `key: value` lines"),
        ("ignore: a\nignore: b", ":2: cannot read this YAML: a key appears twice"),
        ("rules:\n\tsecret: off", ":2: cannot read this YAML: a tab indents this line"),
        ("version:\xa01\nteam: true", ":1: cannot read this YAML: a no-break space follows the colon"),
        ("version: 1\nteam:\xa0true\n", ":2: cannot read this YAML: a no-break space follows the colon"),
        ("```yaml\nteam: true\n```", ":1: cannot read this YAML: a Markdown code fence"),
        ("ignore:\n  - *.tmp", ":2: cannot read this YAML: a value that starts with `*` needs quotes"),
        ("dead-link: off", "belongs under `rules:`"),
        ("ignore: a".encode("utf-16"), "is not UTF-8"),
        pytest.param(BOMB, "once aliases are expanded", id="alias-bomb"),
        pytest.param("a: " + "[" * 100, "levels deep", id="deep"),
        pytest.param("#" * 300_000, "over the limit", id="large"),
    ],
)
def test_bad_settings_name_the_cause(read, content, message):
    with pytest.raises(SettingsError) as refusal:
        read(content)
    assert message in str(refusal.value)
    assert ".skillmem.yml" in str(refusal.value)
