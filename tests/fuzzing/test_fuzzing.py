"""Any input gives a result or a user's error. `python -m tests.fuzzing` makes a long run of this."""

import pytest

from tests.fuzzing.inputs import Inputs
from tests.fuzzing.targets import TARGETS, notes


@pytest.mark.parametrize("target", TARGETS)
def test_any_input_gives_a_result_or_a_users_error(target):
    for seed in range(TARGETS[target]):
        notes.clear()
        target(Inputs(seed))
