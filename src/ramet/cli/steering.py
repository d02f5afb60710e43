"""The commands that change an instance from outside."""

import asyncio
import signal as signals
import sys
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ramet import OPEN_STATES, Client, Handle, InstanceActive, InstanceClosed, Status
from ramet.cli import arguments, trees
from ramet.cli.exits import Exit
from ramet.cli.following import follow
from ramet.cli.options import DEFAULT_DB, Db, Id, instance
from ramet.cli.reports import tell_ending
from ramet.cli.terminal import plural, say, suggest

# How often a long purge says how far it is.
_PROGRESS_INTERVAL = 1.0

Reason = Annotated[str | None, Option(metavar="TEXT", help="Why, for the record.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Do not ask first.")]
Tree = Annotated[bool, Option("--tree", help="Every attached descendant too.")]


async def signal(
    id: Id,
    name: Annotated[str, Argument(metavar="NAME", help="The signal's or the event's name.")],
    value: Annotated[
        str, Argument(metavar="VALUE", help="JSON, a bare word for a string, or @file.json.")
    ] = "null",
    db: Db = DEFAULT_DB,
) -> None:
    """Send a signal to an instance.

    It is kept until the workflow receives it, so it needs no worker.
    """
    data = arguments.untyped(value)
    async with instance(db, id) as (_, handle):
        await handle.signal(name, data)
    say(f"Sent {name} to {id}.")


async def cancel(
    id: Id,
    reason: Reason = None,
    wait: Annotated[bool, Option("--wait", help="Follow it until it has unwound.")] = False,
    db: Db = DEFAULT_DB,
) -> Exit:
    """Ask an instance to stop and roll back.

    Its code sees the request and may clean up. Then its effects are undone, its children's too.
    """
    async with instance(db, id) as (client, handle):
        await _require_open(handle, await handle.cancel(_or_default(reason)))
        say(f"Asked {id} to cancel.")
        if not wait:
            return Exit.OK
        status = await follow(handle, handle.wait(), until_blocked=True)
        return await _tell_unwound(client, status)


async def terminate(
    id: Id, tree: Tree = False, reason: Reason = None, yes: Yes = False, db: Db = DEFAULT_DB
) -> Exit:
    """Stop an instance at once, and undo nothing.

    It needs no worker. Its effects are left in place, and listed as stranded. Children follow
    their close policy, unless --tree stops them all.
    """
    async with instance(db, id) as (_, handle):
        counts = await handle.count_tree()
        still_open = sum(count for state, count in counts.items() if state in OPEN_STATES)
        is_open = (await handle.status()).closed_at is None
        await _require_open(handle, is_open or (tree and still_open > 0))
        reach = "" if tree else "up to "
        below = still_open - is_open
        descendants = f" and {reach}{plural(below, 'open descendant')}" if below else ""
        say(f"This stops {id}{descendants} at once. Nothing is undone.")
        if not _confirmed("Terminate?", yes):
            return Exit.UNSUCCESSFUL
        accepted = await handle.terminate(_or_default(reason), tree)
        await _require_open(handle, accepted or not is_open)
        status = await handle.status()
    say(f"{id} is {status.state}.")
    if status.stranded:
        say(
            f"Stranded: {plural(len(status.stranded), 'effect')}. {suggest('status', id)} lists "
            f"what is left, and {suggest('undo', id)} rolls it back."
        )
    return Exit.OK


async def suspend(id: Id, tree: Tree = False, reason: Reason = None, db: Db = DEFAULT_DB) -> None:
    """Pause an instance.

    Running attempts finish, nothing new starts, and its timers stand still. Its children keep
    running, unless --tree pauses them too.
    """
    async with instance(db, id) as (_, handle):
        await _require_open(handle, await handle.suspend(_or_default(reason), tree))
    whom, command = (f"{id} and its tree", "resume --tree") if tree else (id, "resume")
    say(f"Suspended {whom}. To carry on, use {suggest(command, id)}.")


async def resume(id: Id, tree: Tree = False, db: Db = DEFAULT_DB) -> None:
    """Let a suspended instance carry on.

    It also gives another chance to one that was blocked for killing its workers.
    """
    async with instance(db, id) as (_, handle):
        await _require_open(handle, await handle.resume(tree))
        status = await handle.status()
    say(f"{id} is {status.state}" + (f", and blocked: {status.blocked}" if status.blocked else "."))


async def undo(id: Id, reason: Reason = None, yes: Yes = False, db: Db = DEFAULT_DB) -> Exit:
    """Roll back a closed instance and its tree.

    That covers a completed batch, a terminated one, and whatever an earlier rollback left. A
    worker must be running to do the undos. Exits 1 if anything is still left.
    """
    async with instance(db, id) as (client, handle):
        before = await handle.status()
        if before.closed_at is None:
            raise InstanceActive(
                f"{id} is still {before.state}. To stop it and roll it back, use "
                f"{suggest('cancel', id)}."
            )
        say(f"This rolls back every effect of {await _extent(handle)}.")
        if not _confirmed("Undo?", yes):
            return Exit.UNSUCCESSFUL
        status = await follow(handle, handle.undo(_or_default(reason)), until_blocked=True)
        return await _tell_unwound(client, status)


async def purge(id: Id, yes: Yes = False, db: Db = DEFAULT_DB) -> Exit:
    """Delete a closed instance and its tree from the database.

    Their effects stay in place, and can no longer be undone.
    """
    async with instance(db, id) as (_, handle):
        status, counts = await handle.status(), await handle.count_tree()
        if any(state in OPEN_STATES for state in counts):
            raise InstanceActive(
                f"{id} cannot be purged while anything in its tree is open: {trees.counted(counts)}"
            )
        say(f"This deletes {await _extent(handle)}, for good.")
        if status.stranded:
            say(f"The record of {plural(len(status.stranded), 'stranded effect')} goes too.", "red")
        if not _confirmed("Purge?", yes):
            return Exit.UNSUCCESSFUL
        total = sum(counts.values())
        purging = asyncio.create_task(handle.purge())
        while not (await asyncio.wait([purging], timeout=_PROGRESS_INTERVAL))[0]:
            left = sum((await handle.count_tree()).values())
            say(f"{total - left:,} of {total:,} deleted", "dim")
        await purging
    say(f"Purged {plural(total, 'instance')}.")
    return Exit.OK


def _or_default(reason: str | None) -> str:
    return reason or "requested on the command line"


async def _require_open(handle: Handle[Any], is_open: bool) -> None:
    if not is_open:
        raise InstanceClosed(f"{handle.id} has already ended {(await handle.status()).state}")


async def _extent(handle: Handle[Any]) -> str:
    counts = await handle.count_tree()
    below = sum(counts.values()) - 1
    descendants = f" and {plural(below, 'descendant')}" if below else ""
    return f"{handle.id}{descendants} ({trees.counted(counts)})"


async def _tell_unwound(client: Client, status: Status) -> Exit:
    await tell_ending(client, status, failure=False)
    say()
    if status.closed_at is None:
        say(f"{status.id} is blocked: {status.blocked}", "bold yellow")
        say("The request is recorded, and is carried out once that is put right.")
        return Exit.UNSUCCESSFUL
    outcome = {"none": "nothing was undone", "completed": "its effects are undone"}
    say(f"{status.id} is {status.state}; {outcome.get(status.compensation, 'effects are left')}.")
    return Exit.UNSUCCESSFUL if status.stranded else Exit.OK


def _confirmed(question: str, yes: bool) -> bool:
    """Asks only where somebody can answer."""
    if yes or not sys.stdin.isatty():
        return True
    # asyncio's handler would put Ctrl-C off until the question has been answered.
    handler = signals.signal(signals.SIGINT, signals.default_int_handler)
    try:
        confirmed = typer.confirm(question, err=True)
    finally:
        signals.signal(signals.SIGINT, handler)
    if not confirmed:
        say("Nothing was changed.")
    return confirmed
