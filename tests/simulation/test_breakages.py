"""The simulation notices when the engine is broken on purpose."""

import pytest

from tests.simulation.breakages import BREAKAGES, HOLD_BREAKAGES
from tests.simulation.holds.operating import has_holds
from tests.simulation.simulation import simulate

# The search ends at the first seed that shows the breakage, which is nearly always far sooner.
SEEDS = range(2000)


@pytest.mark.slow
@pytest.mark.parametrize("breakage", BREAKAGES, ids=lambda breakage: breakage.__name__)
def test_a_broken_engine_is_caught(breakage):
    with pytest.MonkeyPatch.context() as patch:
        breakage(patch)
        results = map(simulate, filter(has_holds, SEEDS) if breakage in HOLD_BREAKAGES else SEEDS)
        caught = next((each for each in results if each.promise == BREAKAGES[breakage]), None)
    assert caught is not None, breakage.__doc__
    assert simulate(caught.seed).problem is None, "the seed fails on the sound engine too"
    print(f"{breakage.__name__}: seed {caught.seed}: {caught.problem.splitlines()[0]}")
