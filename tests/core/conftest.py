import pytest

from tests.core.driver import Driver, start_of


@pytest.fixture
def drivers():
    made = []
    yield made
    for driver in made:
        driver.machine.drop_code()


@pytest.fixture
def run(drivers):
    """Begins an instance of a workflow. Keywords are fields of its `Start`."""

    def run(workflow, *args, **fields):
        drivers.append(Driver(start_of(workflow, *args, **fields), [workflow]))
        return drivers[-1].work()

    return run


@pytest.fixture
def reload(drivers):
    """Loads an instance on a new worker, which has only the given code."""

    def reload(earlier, *code, **options):
        drivers.append(Driver(earlier.start, code))
        return drivers[-1].load(earlier, **options)

    return reload
