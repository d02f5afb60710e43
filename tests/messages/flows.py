"""Definitions that the tests of messages share."""

import asyncio
from contextlib import asynccontextmanager

import ramet
from tests.support.effects import EffectLedger
from tests.support.waiting import status_where
from tests.support.world import World

number = ramet.Signal("number", int)
command = ramet.Signal("command", str)
add = ramet.Request("add", int, int)
total_so_far = ramet.Query("total", int)
words = ramet.Stream("words", str)


@ramet.workflow(retry=ramet.Retry(attempts=2, initial=0))
async def tally(total: int = 0) -> int:
    """Adds up signals and requests. It rejects a negative request, and never answers a zero."""
    while True:
        total_so_far.publish(total)
        which, value = await ramet.receive(number, add, command)
        if which is number:
            total += value
        elif which is add and value.value < 0:
            value.reject("too small")
        elif which is add and value.value:
            total += value.value
            value.answer(total)
        elif value == "continue":
            tally.continue_as_new(total)
        elif value == "retry":
            raise RuntimeError("try again")
        elif value == "fail":
            raise ramet.PermanentError("no more")
        elif value == "return":
            return total


@ramet.workflow
async def one_number() -> int:
    """It returns only on a command, so further numbers can be left unread."""
    value = await number.receive()
    await command.receive()
    return value


@ramet.workflow
async def asks(id: str, value: int, key: str | None = None) -> int | str:
    try:
        return await ramet.instance(id).request(add, value, key)
    except (ramet.Rejected, ramet.InstanceClosed, ramet.NotFound, ramet.LimitExceeded) as error:
        return type(error).__name__


@ramet.workflow
async def tells(id: str, value: int, key: str) -> None:
    target = ramet.instance(id)
    await asyncio.gather(target.signal(number, value, key), target.signal(number, value, key))


@ramet.activity
async def says(name: str, count: int) -> None:
    for n in range(count):
        await asyncio.sleep(0)
        words.write(f"{name}{n}")


@ramet.activity
def says_in_thread(name: str, count: int) -> None:
    for n in range(count):
        words.write(f"{name}{n}")


@ramet.workflow
async def chorus(count: int) -> None:
    words.write("first")
    await asyncio.gather(says("a", count), says_in_thread.options(queue="threads")("b", count))
    words.write("last")


@ramet.activity
async def says_then_hangs_once() -> None:
    for n in range(3):
        words.write(str(n))
    if ramet.resource(EffectLedger).path.with_name("hang").exists():
        await asyncio.Event().wait()


@ramet.workflow
async def survives() -> None:
    words.write("first")
    await says_then_hangs_once()


@asynccontextmanager
async def working(db, *more, world=None, **options):
    definitions = [tally, one_number, asks, tells, chorus, says, says_in_thread, *more]
    async with ramet.Worker(db, definitions, resources={World: world}, **options) as worker:
        yield worker.client


async def waiting(handle):
    return await status_where(handle, lambda status: status.waiting_for and not status.unread)


async def seqs_of(handle, kind):
    return [event.seq for event in await handle.history() if event.kind == kind]
