"""Convert a published model into one that a query can load in a few milliseconds."""

import json
import logging
import os
import shutil
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import onnxruntime
from onnxruntime.quantization import quantize_dynamic

from skillmem.errors import SkillmemError
from skillmem.recall.database import Schema, connect, prepared, writing
from skillmem.recall.semantic import encoder
from skillmem.recall.semantic.bert import build_network
from skillmem.recall.semantic.encoder import (
    FAILURES,
    FORMAT,
    NETWORK,
    PROFILE,
    PROVIDERS,
    VOCABULARY,
    WINDOW,
    Encoder,
    Profile,
    Vector,
    model_folder,
    open_vocabulary,
    read_profile,
    session_options,
)
from skillmem.recall.semantic.source import Source, fetch

_ENGLISH = (
    ("why is the page blank after I deploy?", "Stale bundles. Purge the CDN, or users load old scripts."),
    ("how do I send mail from the app?", "Outgoing email. Messages go through the SMTP relay on port 587."),
    ("uploads of large videos fail", "Request size. The proxy rejects bodies over 10 MB; use multipart."),
    ("who has to approve my change?", "Reviews. Every pull request needs a sign-off from one code owner."),
    (
        "add a French version of the menu",
        "Translations. Strings live in locale files, one for each language.",
    ),
    ("the search box feels sluggish", "Debounce input. Wait 200 ms after a keystroke before querying."),
    (
        "can I try a feature on a few users?",
        "Feature flags. New behaviour is enabled by percentage of accounts.",
    ),
    (
        "the nightly job ran twice",
        "Cron locks. Scheduled tasks take a lease so that two hosts never overlap.",
    ),
    (
        "how do I step through this script?",
        "Debugger. Insert a breakpoint and inspect variables line by line.",
    ),
    ("the server has no space left", "Disk usage. Old artifacts fill the volume; prune them every week."),
    ("make the photos load faster", "Thumbnails. Resize images to WebP on upload and serve them lazily."),
    ("a customer was charged two times", "Payments. Send an idempotency key so a retry never bills again."),
)
_CHINESE = (
    ("发布之后页面一片空白", "静态资源过期。上线后要刷新 CDN，否则用户会加载旧脚本。"),
    ("程序里怎么给用户发信", "邮件服务。所有通知通过 SMTP 中继的 587 端口投递。"),
    ("大视频传不上去", "请求体积。代理会拒绝超过 10 MB 的上传，需要分片。"),
    ("我的改动要找谁批准", "代码审查。每个合并请求都需要一位负责人同意。"),
    ("给菜单加上法语", "国际化。界面文案放在翻译文件里，每种语言一份。"),
    ("搜索框打字很卡", "输入防抖。按键后等待 200 毫秒再发起查询。"),
    ("新功能能先让少数人试用吗", "特性开关。按账号比例逐步放开新的行为。"),
    ("夜里的任务跑了两遍", "定时作业加锁。先取得租约，避免两台主机重复执行。"),
    ("怎么一步一步看脚本的执行", "调试器。设置断点后可以逐行检查变量。"),
    ("服务器没有空间了", "磁盘占用。旧的构建产物会写满存储卷，每周清理。"),
    ("让照片打开得快一些", "缩略图。图片压缩成 WebP 并且懒加载。"),
    ("客户被收了两次钱", "支付。请求带上唯一编号，重试时不会重复扣款。"),
)
PROBES = (_ENGLISH, _CHINESE)
"""The same pairs in each script, by `is_unspaced`."""


def write_network(source: Source, scratch: Path, to: Path) -> None:
    """Its matrices get 8 bits, which takes under half the time and moves a vector by about a hundredth."""
    if source.weights.suffix == ".safetensors":
        network = build_network(source.weights, source.config)
    else:
        network = onnx.load(source.weights)
    quantized = scratch / "quantized.onnx"
    logging.disable(logging.WARNING)  # The quantiser advises its users through the root logger.
    try:
        # The full range overflows on processors without VNNI.
        quantize_dynamic(network, quantized, ["MatMul"], per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)
    # With its weights in a file of their own, onnxruntime maps them instead of reading them all.
    options = session_options()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = str(to)
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
    onnxruntime.InferenceSession(quantized, options, PROVIDERS)


_TOKENIZER = "tokenizer.json"


def model_key(identity: str) -> str:
    return sha256(os.fsencode(identity)).hexdigest()[:16]


def load_model(model: str, key: str) -> Encoder:
    """The model for embedding notes. It is downloaded and prepared unless that was done and still works."""
    folder = model_folder(key)
    with suppress(*FAILURES):
        return _load(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        try:
            ready = _prepare(fetch(model), Path(scratch))
        except (OSError, SkillmemError):
            raise
        except Exception as error:  # Five libraries read these files, and share no other base class.
            raise SkillmemError(
                f"{model} cannot be run as an embedding model: {error}", code="bad-model"
            ) from error
        shutil.rmtree(folder, ignore_errors=True)
        ready.rename(folder)
    return _load(folder)


def _load(folder: Path) -> Encoder:
    with closing(open_vocabulary(folder)) as vocabulary:
        encoder.narrow_tokenizer(vocabulary, "")
    tokenize = encoder.whole_tokenizer((folder / _TOKENIZER).read_text(encoding="utf-8"))
    return Encoder(folder, read_profile(folder), tokenize)


def _prepare(source: Source, scratch: Path) -> Path:
    folder = scratch / "ready"
    folder.mkdir()
    write_network(source, scratch, folder / NETWORK)

    tokenizer = shutil.copyfile(source.tokenizer, folder / _TOKENIZER).read_text(encoding="utf-8")
    with (
        closing(connect(folder / VOCABULARY)) as database,
        writing(prepared(database, Schema(FORMAT, encoder.TABLES))),
    ):
        encoder.store_pieces(database, tokenizer)

    prompts = source.config.get("prompts") or {}
    profile = Profile(
        first_token=bool(
            source.config.get("pooling_mode_cls_token") or source.config.get("pooling_mode") == "cls"
        ),
        window=min(source.config.get("max_seq_length") or WINDOW, WINDOW),
        query_prefix=prompts.get("query", ""),
        passage_prefix=prompts.get("document") or prompts.get("passage", ""),
        usual=[],
        chance=[],
    )
    profile = _calibrated(Encoder(folder, profile, encoder.whole_tokenizer(tokenizer)))
    if not any(map(any, profile.chance)):
        raise ValueError("it does not tell related texts from unrelated ones.")
    (folder / PROFILE).write_text(json.dumps(profile._asdict()), encoding="utf-8")
    return folder


def _calibrated(encoder: Encoder) -> Profile:
    """One model rates unrelated texts at 0.05 and another at 0.5, and less across languages."""
    prompts = [np.array([encoder.query(prompt) for prompt, _ in pairs]) for pairs in PROBES]
    notes = [np.array([encoder.passage(note) for _, note in pairs]) for pairs in PROBES]
    return encoder.profile._replace(
        usual=[asked.mean(axis=0).tolist() for asked in prompts],
        chance=[[_unrelated(asked, written) for written in notes] for asked in prompts],
    )


def _unrelated(asked: Vector, written: Vector) -> tuple[float, float] | None:
    apart = ~np.eye(len(asked), dtype=bool)
    plain = asked @ written.T
    if plain.diagonal().mean() <= plain[apart].mean() + plain[apart].std():
        return None
    others = ((asked - asked.mean(axis=0)) @ written.T)[apart]
    return float(others.mean()), float(others.std())
