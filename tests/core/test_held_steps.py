"""A step that was held is new for `patched`, until the history shows it."""

import asyncio

import ramet
from ramet.core.stored import events as ev
from tests.core.driver import Driver, look, start_of

NAMES = [f"call {number}" for number in range(20)]


def worker_with(*, bug=False, patch_in=None, second_patch_in=None):
    async def one(name):
        is_new = name in (patch_in, second_patch_in) and ramet.patched(name)
        await look(f"new {name}" if is_new else name)

    @ramet.workflow
    async def flow() -> None:
        if bug:
            raise KeyError("a bug")
        await asyncio.gather(*map(one, NAMES))

    return Driver(start_of(flow), [flow, look])


def calls_of(driver):
    events = (event for chunk in driver.history for event in chunk.events)
    calls = (each for each in events if type(each) is ev.ActivityScheduled)
    return [each.arguments.to_data()[0] for each in calls]


def test_a_patch_is_false_in_a_step_that_older_code_has_recorded_in_part():
    crashed = worker_with().load(worker_with(bug=True).work(), effort=5)
    assert 0 < len(calls_of(crashed)) < len(NAMES)
    last = worker_with(patch_in=NAMES[0]).load(crashed)
    assert (last.machine.mismatch, calls_of(last)) == (None, NAMES)


def test_a_patch_stays_true_after_a_crash_that_came_before_its_call_was_recorded():
    crashed = worker_with(patch_in=NAMES[-1]).load(worker_with(bug=True).work(), effort=5)
    assert 0 < len(calls_of(crashed)) < len(NAMES)
    last = worker_with(patch_in=NAMES[-1]).load(crashed)
    assert calls_of(last) == [*NAMES[:-1], f"new {NAMES[-1]}"]


def test_a_second_patch_is_false_in_a_step_that_code_with_the_first_has_recorded_in_part():
    crashed = worker_with(patch_in=NAMES[-1]).load(worker_with(bug=True).work(), effort=5)
    assert 0 < len(calls_of(crashed)) < len(NAMES)
    last = worker_with(patch_in=NAMES[-1], second_patch_in=NAMES[0]).load(crashed)
    assert (last.machine.mismatch, calls_of(last)) == (None, [*NAMES[:-1], f"new {NAMES[-1]}"])
