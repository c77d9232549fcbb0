"""A short, seeded part of the model test."""

import pytest

from tests.sync.model import Model


@pytest.mark.parametrize("seed", range(2))
def test_random_work_on_three_machines_loses_and_revives_nothing(tmp_path, seed):
    model = Model(tmp_path, seed)
    assert model.run(80) == [], "\n".join(model.log)
    assert len(model.checked) > 15
