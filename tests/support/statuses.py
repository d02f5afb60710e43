"""Short ways to read a status or a history, and to wait for one."""

import contextlib

import ramet
from tests.support.waiting import status_where, until


async def reaches_state(handle, state):
    return await status_where(handle, lambda status: status.state == state)


async def state_of(client, instance_id):
    return (await client.get(instance_id).status()).state


def outcome(status):
    return status.state, status.compensation


def stranded_names(status):
    """The argument of each stranded `make` or `reserve`, sorted."""
    return sorted(only_argument(item.arguments) for item in status.stranded)


def only_argument(arguments):
    (name,) = arguments.values() if isinstance(arguments, dict) else arguments
    return name


async def kinds(handle, prefix="", run=None):
    return [event.kind for event in await handle.history(run) if event.kind.startswith(prefix)]


async def recorded(handle, kind, times=1):
    """Wait until the history holds `times` events of this kind."""

    async def enough():
        with contextlib.suppress(ramet.NotFound):
            return (await kinds(handle)).count(kind) >= times

    await until(enough)


async def states(client, **filters):
    return {status.id: status.state async for status in client.list(**filters)}


async def blocked(handle):
    return await status_where(handle, lambda status: status.blocked)


def chain(failure):
    """The type and message of a failure and of all its causes."""
    below = [link for cause in failure.causes for link in chain(cause)]
    return [(failure.type, failure.message), *below]
