"""Releases of one workflow, to deploy under an instance that is parked."""

import ramet
from tests.support.flows import completes, make, proceed, settle, stage, visit


def release(body, version=1):
    """A release of the workflow `order`, which runs `body` and then parks."""

    @ramet.workflow(name="order", version=version)
    async def order() -> str:
        await body()
        await visit("parked")
        return f"v{version} {await proceed.receive()}"

    return order


async def original():
    await make("a")
    await completes.options(id="child")("b")


async def park(db, body=original):
    async with stage(db, release(body)) as (client, world):
        await client.start(release(body).options(id="order"))
        await world.reaches("visit parked")
        await settle(client)
    return world
