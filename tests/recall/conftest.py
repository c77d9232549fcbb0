"""A small notebook of everyday notes, and short ways to ask it."""

import pytest

from skillmem.config.locate import locate
from skillmem.recall import find, pipeline
from skillmem.recall.request import RecallRequest

NOTES = {
    "ops/deploy.md": "# Deploying\n\nReleases go out through Helm on Tuesdays.\n\n"
    "## Rolling back\n\nRun `helm rollback` when the error rate passes one percent.\n",
    "ops/backups.md": "# Backups\n\nA full dump is uploaded to object storage at three every night.\n",
    "code/money.md": "# Money amounts\n\nStore prices as integer cents and never as floats.\n",
    "code/hooks.md": "# Git hooks\n\nNever pass `--no-verify`; the `checkLicenseHeaders` step must run.\n",
    "code/tests.md": "# Flaky tests\n\nBuild the SQLite path from `worker_id` when running under xdist.\n",
    "连接池.md": "# 数据库连接池\n\n生产环境PostgreSQL连接池上限设为20，超过后请求会排队。\n",
    "死锁.md": "# 订单表复盘\n\n两个事务以相反顺序更新订单和库存导致死锁，要按主键升序加锁。\n",
}


@pytest.fixture
def notebook(make):
    return make(NOTES)


@pytest.fixture
def lesson():
    def lesson(title, conclusion, date="2026-03-14", confidence="high", more=""):
        return (
            f"## {title}\n\n- Date: {date}\n- Context: It came up in review.\n- Conclusion: {conclusion}\n"
            f"- Evidence: Twenty clean runs.\n- Confidence: {confidence}\n{more}\n"
        )

    return lesson


@pytest.fixture
def search():
    return lambda root, query, top=10: find.search([locate(root)], query, top).passages


@pytest.fixture
def found(search):
    """The paths that `search` gives."""
    return lambda *arguments: [passage.path for passage in search(*arguments)]


@pytest.fixture
def recall():
    return lambda root, prompt="", **options: pipeline.recall(
        RecallRequest([locate(root)], prompt, **options)
    )


@pytest.fixture
def recalled(recall):
    """The paths that `recall` gives."""
    return lambda *arguments, **options: [one.path for one in recall(*arguments, **options).passages]
