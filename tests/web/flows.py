"""Workflows for the console to show and steer."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

import ramet
from ramet.graph import ForEach, Graph, Step, Task, WaitForEvent

go = ramet.Signal("go", int)
price = ramet.Signal("price", Decimal)
progress = ramet.Query("progress", str)


class Shop:
    """The outside world: which categories have new prices."""

    def __init__(self):
        self.repriced = set()
        self.unable_to_restore = set()
        self.may_restore = asyncio.Event()
        self.may_restore.set()
        self.restored = []
        self.may_finish = asyncio.Event()
        self.unpaid = set()


@ramet.activity
async def set_prices(name: str) -> str:
    ramet.resource(Shop).repriced.add(name)
    return f"old prices of {name}"


@set_prices.undo(retry=ramet.Retry(attempts=1))
async def restore_prices(old: str, name: str) -> None:
    shop = ramet.resource(Shop)
    await shop.may_restore.wait()
    if name in shop.unable_to_restore:
        raise RuntimeError(f"{name} is locked")
    shop.repriced.discard(name)
    shop.restored.append(name)


@ramet.activity(retry=ramet.Retry(attempts=2, initial=0.01))
async def refuse(message: str) -> None:
    raise ConnectionError(message)


@ramet.workflow
async def category(name: str, wait: bool = False) -> int:
    await set_prices(name)
    progress.publish(f"{name} is set")
    if name.startswith("bad"):
        await refuse(f"no list for {name}")
    return await go.receive() if wait else 0


@ramet.workflow
async def batch(names: list[str], wait: bool = False) -> int:
    async def one(name: str) -> int:
        return await category.options(id=name)(name, wait)

    return len(await ramet.map(one, names, on_failure="tolerate"))


@ramet.workflow
async def doomed(names: list[str]) -> None:
    await batch(names)
    await refuse("the check failed")


@ramet.workflow
async def sequence(count: int, refused: int = -1) -> None:
    for n in range(count):
        await set_prices(f"item {n}")
        if n == refused:
            with suppress(ramet.ActivityError):
                await refuse(f"not item {n}")


@ramet.workflow
async def hopeful(delay: int = 9000) -> None:
    await refuse.options(retry=ramet.Retry(initial=delay, maximum=delay))("not yet")


@ramet.workflow
async def countdown(left: int) -> int:
    return countdown.continue_as_new(left - 1) if left > 7 else left


@ramet.workflow
async def echo(value: str) -> str:
    return value


@ramet.workflow
async def ship() -> None:
    ramet.set_memo(stage="shipped")


@ramet.workflow(max_payload_size=100)
async def strict() -> None:
    progress.publish("waiting")
    await go.receive()


@ramet.workflow
async def sums() -> int:
    return await go.receive() + await go.receive()


@ramet.activity(retry=ramet.Retry(attempts=1))
async def pay(name: str) -> int:
    if name in ramet.resource(Shop).unpaid:
        raise ConnectionError(f"the gateway did not answer for {name}")
    return 1


@ramet.workflow(on_error="hold")
async def bill(name: str) -> int:
    return await pay(name)


@ramet.workflow
async def billing(names: list[str]) -> list[int]:
    return await asyncio.gather(*(bill.options(id=name)(name) for name in names))


@ramet.workflow(on_error="hold")
async def mistyped() -> None:
    raise NameError("name 'totl' is not defined")


@ramet.workflow
async def staged(names: list[str]) -> int:
    for name in names:
        await set_prices(name)
    progress.publish("waiting")
    return await go.receive()


@ramet.workflow
async def seasons(names: list[str]) -> None:
    await set_prices(names[0])
    if names[1:]:
        seasons.continue_as_new(names[1:])


@ramet.workflow
async def priced() -> Decimal:
    return await price.receive()


@ramet.activity
async def take_time() -> None:
    shop = ramet.resource(Shop)
    shop.repriced.add("slowly")
    await shop.may_finish.wait()


@ramet.workflow
async def slow() -> None:
    await take_time()


@ramet.workflow
async def mixed() -> None:
    policies = {"garden": "cancel", "toys": "cancel", "tools": "terminate"}
    await asyncio.gather(
        *(category.options(parent_close=each)(name, True) for name, each in policies.items())
    )


@ramet.workflow
async def nested(depth: int, message: str) -> None:
    await (nested(depth - 1, message) if depth else refuse(message))


@dataclass
class Offer:
    percent: int
    note: str | None = None


discount = ramet.Request("discount", Offer, int)
lines = ramet.Stream("lines", str)


@ramet.workflow
async def haggle() -> None:
    while True:
        request = await discount.receive()
        if request.value.percent > 50:
            request.reject("that is too much")
        else:
            request.answer(100 - request.value.percent)


@ramet.workflow
async def narrate(count: int) -> None:
    for n in range(count):
        lines.write(f"<line {n}>")


export_limit = ramet.Limit("exports", concurrency=1)


@ramet.activity
async def export() -> None:
    ramet.heartbeat({"row": 40})
    await ramet.resource(Shop).may_finish.wait()


@ramet.workflow
async def exports(count: int) -> None:
    limited = export.options(limits=[export_limit.key("acme")])
    await asyncio.gather(*(limited() for _ in range(count)))


@ramet.workflow
async def quote(name: str, offer: Offer, count: int = 1, *, rush: bool = False) -> str:
    return f"{name!r} {offer.percent} {count} {rush}"


@ramet.activity
async def book() -> None:
    pass


@book.undo(retry=ramet.Retry(initial=9000, maximum=9000))
async def unbook(result: None) -> None:
    raise ConnectionError("closed")


@ramet.workflow
async def booking() -> None:
    await book()


async def review(task: Task) -> str:
    return "fine"


order = Graph("order", steps=[Step("review", review), WaitForEvent("approval")])


async def choose(task: Task) -> list[str]:
    return ["garden", "toys"]


async def withdraw(task: Task) -> None:
    pass


async def announce(task: Task) -> None:
    raise ConnectionError("the newsletter is down")


launch = Graph(
    "launch",
    steps=[
        Step("names", choose, undo=withdraw),
        ForEach("reprice", items_from="names", child=category),
        Step("announce", announce, retry=ramet.Retry(attempts=2, initial=0.01)),
    ],
)
