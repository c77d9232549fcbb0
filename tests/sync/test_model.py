"""A short, seeded part of the model test."""

import pytest

from tests.soak import soak
from tests.sync.model import Model


@pytest.mark.parametrize(
    ("seed", "operations", "words"), [(0, 40, 5), soak(47001, 120, 10), soak(72019, 250, 30)]
)
def test_random_work_on_three_machines_loses_and_revives_nothing(tmp_path, seed, operations, words):
    model = Model(tmp_path, seed)
    assert model.run(operations) == [], "\n".join(model.log)
    assert len(model.checked) > words
