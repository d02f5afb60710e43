"""A graph that ends failed through `skip_on_failure` leaves its effects only until an unwind."""

import contextlib

import ramet
from ramet.graph import Graph, Step
from tests.support.flows import ONCE, ending, stage
from tests.support.world import World


async def create(task) -> None:
    ramet.resource(World).apply("created")


async def delete(task) -> None:
    ramet.resource(World).revert()


async def check(task) -> None:
    raise ramet.PermanentError("the check failed")


provision = Graph(
    "provision",
    [
        Step("create", create, undo=delete),
        Step("check", check, retry=ONCE, skip_on_failure=["announce"]),
        Step("announce", create),
    ],
)


async def test_the_parents_unwind_undoes_its_effects_and_the_parent_is_retried(db):
    @ramet.workflow(retry=ramet.Retry(attempts=2, initial=0))
    async def parent() -> None:
        await provision()

    async with stage(db, parent, provision) as (client, world):
        status = await ending(client, parent)
    assert (status.state, status.compensation, status.run) == ("failed", "completed", 2)
    assert world.effects == []


async def test_its_effects_stay_if_the_parent_completes_and_go_with_undo(db):
    @ramet.workflow
    async def parent() -> None:
        with contextlib.suppress(ramet.ChildError):
            await provision()

    async with stage(db, parent, provision) as (client, world):
        status = await ending(client, parent)
        assert (status.state, world.effects) == ("completed", ["created"])
        await client.get(status.id).undo()
    assert world.effects == []
