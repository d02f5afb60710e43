"""The workflows in the dumps of pending calls, undo workflows and deferred calls."""

import ramet
from tests.release.stored_flows import World, go, make

CENTURY = 100 * 365 * 86_400


@ramet.activity(timeout=CENTURY)
async def approve() -> str:
    ramet.resource(World).effects["token"] = ramet.current_activity().token
    raise ramet.Pending


@ramet.workflow
async def awaits_token() -> str:
    return await approve()


@ramet.activity
async def charge(name: str) -> None:
    ramet.resource(World).effects[name] = "charged"


@charge.undo
@ramet.workflow
async def refund(result: None, name: str) -> None:
    await make(f"{name} refund, {await go.receive()}")


@ramet.workflow
async def refunding() -> None:
    await charge("card")
    raise ramet.PermanentError("sold out")


@ramet.workflow
async def defers() -> None:
    make.on_success("receipt")
    await go.receive()


def worker(db, world, **options):
    definitions = [approve, awaits_token, charge, refunding, defers, make]
    return ramet.Worker(db, definitions, resources={World: world}, **options)
