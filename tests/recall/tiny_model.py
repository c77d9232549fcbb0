"""A BERT that is small enough to make in a test. It knows the words of a few topics, and no others."""

import json
import re

import numpy as np
from safetensors.numpy import save_file

from skillmem.recall.semantic.prepare import PROBES
from tests.recall.conftest import NOTES

WIDTH = 128
SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
SYNONYMS = "currency values money amounts prices cents"
CONFIG = {
    "model_type": "bert",
    "hidden_act": "gelu",
    "hidden_size": WIDTH,
    "num_attention_heads": 2,
    "num_hidden_layers": 1,
    "layer_norm_eps": 1e-12,
}
DENSE = (
    *("attention.self.query", "attention.self.key", "attention.self.value"),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)


def topics():
    """The words of each pair that `embed` calibrates a model with, of each note, and some synonyms."""
    for text in (*(" ".join(pair) for pairs in PROBES for pair in pairs), *NOTES.values(), SYNONYMS):
        yield set(re.findall(r"[a-z]{5,}|[\u4e00-\u9fff]", text.lower()))


def tokenizer(words):
    ids = {word: id for id, word in enumerate(words)}
    return {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {
            "type": "BertNormalizer",
            **dict.fromkeys(("clean_text", "handle_chinese_chars", "strip_accents", "lowercase"), True),
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": ids,
        },
    }


def write_model(folder):
    """The words of a topic share one vector, which the only layer passes on unchanged."""
    random = np.random.default_rng(0)
    vectors = dict.fromkeys(SPECIAL, np.zeros(WIDTH)) | {"[CLS]": random.normal(size=WIDTH)}
    for words in topics():
        vectors |= dict.fromkeys(sorted(words), random.normal(size=WIDTH))
    weights = {
        "embeddings.word_embeddings.weight": np.array(list(vectors.values())),
        "embeddings.position_embeddings.weight": np.zeros((512, WIDTH)),
        "embeddings.token_type_embeddings.weight": np.zeros((2, WIDTH)),
    }
    for name in DENSE:
        weights[f"encoder.layer.0.{name}.weight"] = np.zeros((WIDTH, WIDTH))
        weights[f"encoder.layer.0.{name}.bias"] = np.zeros(WIDTH)
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        weights |= {f"{name}.LayerNorm.weight": np.ones(WIDTH), f"{name}.LayerNorm.bias": np.zeros(WIDTH)}
    save_file(weights, folder / "model.safetensors")
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer(vectors)))
    (folder / "config.json").write_text(json.dumps(CONFIG))
    return folder
