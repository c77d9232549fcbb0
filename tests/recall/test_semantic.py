"""Search by meaning, with a tiny model and, in `make soak`, with real ones that are downloaded."""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from skillmem.cache import cache_folder
from skillmem.config.locate import locate
from skillmem.recall.index import vectors_file
from skillmem.recall.semantic import encoder as pieces
from skillmem.recall.semantic.embed import embed
from skillmem.recall.semantic.prepare import load_model, model_key
from tests.recall.tiny_model import write_model
from tests.soak import soak

MODEL = "Xenova/all-MiniLM-L6-v2"
AS_SAFETENSORS = "sentence-transformers/all-MiniLM-L6-v2"
PARAPHRASE = "which data type suits currency values?"
with_real_models = pytest.mark.parametrize("source", [soak("downloaded")], indirect=True)


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    """Hugging Face's cache and skillmem's, after `embed` has fetched both models by name."""
    folder = tmp_path_factory.mktemp("downloads")
    (folder / "notes").mkdir()
    places = {"HOME": folder, "HF_HOME": folder / "hub", "XDG_CACHE_HOME": folder / "cache"}
    for model in (MODEL, AS_SAFETENSORS):
        command = [sys.executable, "-m", "skillmem", "embed", "--json", "--dir", folder / "notes"]
        done = subprocess.run([*command, "--model", model], env=os.environ | places, capture_output=True)
        error = json.loads(done.stdout).get("error")
        if error and error["code"] == "download-failed":
            pytest.skip(error["message"])
        assert error is None
    return folder


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The tiny model's folder, and a cache in which it is prepared."""
    folder, cache = write_model(tmp_path_factory.mktemp("tiny")), tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(cache))
        embed(locate(tmp_path_factory.mktemp("notes")), str(folder), lambda done, total: None)
    return str(folder.resolve()), cache


@pytest.fixture(params=["tiny", soak("downloaded")])
def source(request):
    """The model's name, and the folder that holds it prepared."""
    if request.param == "tiny":
        return request.getfixturevalue("tiny")
    return MODEL, request.getfixturevalue("downloads")


@pytest.fixture
def models(source, monkeypatch):
    """The models are prepared in this test's cache, and nothing more can be downloaded."""
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    (prepared,) = source[1].rglob("skillmem/models")
    return shutil.copytree(prepared, cache_folder() / "models")


@pytest.fixture
def model(source, models):
    return source[0]


@pytest.fixture
def embedded(model):
    return lambda root, report=lambda done, total: None: embed(locate(root), model, report).embedded


def test_meaning_finds_what_keywords_miss(notebook, model, cli, recalled):
    assert recalled(notebook, PARAPHRASE) == []
    done = cli("embed", "--model", model, "--dir", notebook, "--json")
    assert done.json == {"model": model, "passages": 8, "embedded": 8}
    results = cli("recall", PARAPHRASE, "--dir", notebook, "--json").json["results"]
    assert [one["path"] for one in results] == ["code/money.md"]
    assert cli("embed", "--remove", "--dir", notebook).code == 0
    assert recalled(notebook, PARAPHRASE) == []


def test_keywords_and_silence_still_hold(notebook, embedded, recalled):
    embedded(notebook)
    expected = {
        "checkLicenseHeaders": ["code/hooks.md"],
        "死锁": ["死锁.md"],
        "ok thanks, go ahead": [],
        "what is the capital of France?": [],
        "帮我写一首关于秋天的诗": [],
    }
    assert {prompt: recalled(notebook, prompt) for prompt in expected} == expected


def test_only_changes_are_embedded_and_keywords_answer_until_then(notebook, model, embedded, recalled, cli):
    embedded(notebook)
    (notebook / "new.md").write_text("# Axolotl\n\nThe axolotl tank is cleaned weekly.\n")
    (notebook / "code/money.md").unlink()
    assert (recalled(notebook, "axolotl"), recalled(notebook, PARAPHRASE)) == (["new.md"], [])
    assert cli("embed", "--dir", notebook, "--json").json == {"model": model, "passages": 8, "embedded": 1}
    assert embedded(notebook) == 0


def test_an_interrupted_run_is_resumed(make, embedded):
    def interrupt(done, total):
        raise KeyboardInterrupt

    root = make({f"{n}.md": f"Broker {n} is in rack {n}." for n in range(40)})
    with pytest.raises(KeyboardInterrupt):
        embedded(root, interrupt)
    assert embedded(root) == 8


@pytest.mark.parametrize("lost", ["models", "network.onnx", "profile.json", "vocabulary.sqlite", "vectors"])
def test_keywords_answer_when_something_is_lost(notebook, models, embedded, cli, lost):
    embedded(notebook)
    for file in [vectors_file(notebook)] if lost == "vectors" else models.glob(f"*/{lost}"):
        file.write_bytes(b"damaged" * 999)
    if lost == "models":
        shutil.rmtree(models)
    result = cli("recall", "xdist", "--dir", notebook, "--json")
    assert ([one["path"] for one in result.json["results"]], result.err) == (["code/tests.md"], "")


def test_damaged_vectors_are_made_again(notebook, embedded):
    embedded(notebook)
    vectors_file(notebook).write_bytes(b"damaged" * 999)
    assert embedded(notebook) == 8


@pytest.mark.soak
def test_a_model_may_be_a_folder(notebook, downloads, cli, recalled):
    (folder,) = downloads.glob("hub/**/models--Xenova--*/snapshots/*")
    assert cli("embed", "--model", folder, "--dir", notebook, env={"HF_HUB_OFFLINE": "1"}).code == 0
    assert recalled(notebook, PARAPHRASE) == ["code/money.md"]


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"README.md": ""}, "bad-model"),
        ({"tokenizer.json": "{}", "model.onnx": "not a network"}, "bad-model"),
        soak(None, "not-found"),
    ],
)
def test_what_is_no_model_is_refused(notebook, make, cli, files, code):
    result = cli(
        "embed", "--model", make(files, "model") if files else "nothing", "--dir", notebook, "--json"
    )
    assert (result.code, result.json["error"]["code"]) == (1, code)
    assert not vectors_file(notebook).exists()


@with_real_models
def test_an_export_from_safetensors_agrees_with_the_published_network(models):
    published, exported = (load_model(name, model_key(name)) for name in (MODEL, AS_SAFETENSORS))
    for text in (PARAPHRASE, "Run `helm rollback` when the error rate passes one percent. " * 5):
        assert published.passage(text) @ exported.passage(text) > 0.98


def test_a_narrow_tokenizer_gives_the_ids_of_the_whole_one(models):
    folder, chance = models / next(models.iterdir()).name, random.Random(0)
    whole = pieces.whole_tokenizer((folder / "tokenizer.json").read_text(encoding="utf-8"))
    parts = [
        "Rollback",
        "naïve",
        "ÉCOLE",
        "worker_id",
        "--force",
        "连接池",
        "１２",
        "😀",
        " ",
        " ",
        "\n",
        "xq",
    ]
    with closing(sqlite3.connect(folder / "vocabulary.sqlite")) as vocabulary:
        for _ in range(50):
            text = "".join(chance.choices(parts, k=8))
            assert pieces.narrow_tokenizer(vocabulary, text)(text) == whole(text), text


def test_the_prompt_hook_embeds_new_notes_in_the_background(notebook, embedded, recalled, cli):
    money = (notebook / "code/money.md").rename(notebook.parent / "money.md")
    embedded(notebook)
    money.rename(notebook / "code/money.md")
    assert recalled(notebook, PARAPHRASE) == []
    payload = json.dumps({"prompt": "ok thanks", "cwd": str(notebook)})
    assert cli("hook", "claude", "prompt", "--dir", notebook, stdin=payload).code == 0
    deadline = time.monotonic() + 120
    while not recalled(notebook, PARAPHRASE) and time.monotonic() < deadline:
        time.sleep(0.3)
    assert recalled(notebook, PARAPHRASE) == ["code/money.md"]
