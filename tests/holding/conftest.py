import pytest

from tests.holding import flows


@pytest.fixture(autouse=True)
def bugs():
    yield flows.bugs
    flows.bugs.clear()
