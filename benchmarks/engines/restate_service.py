"""The compared workloads as a Restate service. A child is a service call, and a step is a `run`."""

import restate

from benchmarks import checks

service = restate.Service("benchmark")
Pair = list[int]


async def add_one(value: int) -> int:
    return value + 1


async def reserve(key: int) -> int:
    checks.reserved.add(key)
    return 1


async def release(key: int) -> None:
    checks.released.add(key)


@service.handler()
async def chain(context: restate.Context, arguments: Pair) -> int:
    value, steps = arguments
    for _ in range(steps):
        value = await context.run_typed("add_one", add_one, value=value)
    return value


@service.handler()
async def fan(context: restate.Context, arguments: Pair) -> int:
    return sum(await _all_children(context, chain, arguments))


@service.handler()
async def nest(context: restate.Context, arguments: Pair) -> int:
    children, steps = arguments
    return sum([await context.service_call(chain, [i, steps]) for i in range(children)])


@service.handler()
async def book(context: restate.Context, arguments: Pair) -> int:
    index, steps = arguments
    keys = range(index * steps, (index + 1) * steps)
    return index + sum([await context.run_typed("reserve", reserve, key=key) for key in keys])


@service.handler()
async def unbook(context: restate.Context, arguments: Pair) -> int:
    index, steps = arguments
    for step in reversed(range(steps)):
        await context.run_typed("release", release, key=index * steps + step)
    return index


@service.handler()
async def unwind(context: restate.Context, arguments: Pair) -> int:
    total = sum(await _all_children(context, book, arguments))
    await _all_children(context, unbook, arguments)
    return total


@service.handler()
async def world(context: restate.Context) -> list[list[int]]:
    return [list(checks.reserved), list(checks.released)]


async def _all_children(context, handler, arguments: Pair) -> list[int]:
    children, steps = arguments
    # Each call is sent when it is made, so awaiting them in order still runs them all at once.
    calls = [context.service_call(handler, [i, steps]) for i in range(children)]
    return [await call for call in calls]


app = restate.app([service])
