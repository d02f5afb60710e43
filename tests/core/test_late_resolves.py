"""A resolve that arrives once the code has ended, while an automatic retry is still running."""

import pytest

import ramet
from ramet.core.stored import events as ev
from ramet.core.stored import inbox as msg
from tests.core.driver import Driver, look, start_of


@ramet.workflow
async def flow() -> None:
    await look("a")


def cancelled_during_an_automatic_retry():
    driver = Driver(start_of(flow), [flow, look]).work()
    while not driver.state.holds:
        driver.fail("a").wait(3600)
    return driver.receive(msg.Cancel("by a person"))


@pytest.mark.parametrize(
    ("code", "answer"), [([flow, look], ev.HoldResolved), ([], ev.RequestRefused)]
)
def test_it_is_answered_even_by_a_worker_without_the_code(code, answer):
    earlier = cancelled_during_an_automatic_retry()
    driver = Driver(start_of(flow), code).load(earlier, attempts_survive=True)
    [(call, hold)] = driver.state.holds.items()
    resolve = msg.ResolveHold(call, hold.seq, "by a person", '"found"', "token")
    # Nothing else would read it, so a message that was left would be offered again for ever.
    assert driver.machine.can_receive(resolve)
    assert driver.receive(resolve).kinds[0] is answer
