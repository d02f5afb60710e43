"""The commands that only read: `list`, `status`, `tree`, `history` and `query`."""

from typing import Annotated, Any, cast

from rich.text import Text
from typer import Argument, Option

from ramet import Client, Compensation, Event, Filter, State, Status
from ramet.cli import reports, trees
from ramet.cli.exits import BadInput, Exit
from ramet.cli.following import WIDTH, follow
from ramet.cli.options import DEFAULT_DB, Db, Id, Json, find, instance
from ramet.cli.terminal import ago, compact, console, plain, say, shorten, show, show_json, table

_VALUE_LENGTH = 120
# Fields that `history` leaves out, since they are settings and not news. `--json` has them.
_SETTINGS = frozenset({"rules", "retry", "undo", "named"})


async def list_instances(
    state: Annotated[
        str | None, Option(metavar="STATE", help="Such as running, suspended or failed.")
    ] = None,
    workflow: Annotated[str | None, Option(metavar="NAME", help="Of this workflow.")] = None,
    version: Annotated[int | None, Option(metavar="N", help="On this version.")] = None,
    compensation: Annotated[
        str | None,
        Option(metavar="C", help="none, completed, or with stranded effects partial or failed."),
    ] = None,
    parent: Annotated[str | None, Option(metavar="ID", help="Children of this instance.")] = None,
    root: Annotated[str | None, Option(metavar="ID", help="In the tree of this instance.")] = None,
    blocked: Annotated[
        bool, Option("--blocked", help="Those that cannot advance, not those that wait for them.")
    ] = False,
    everything: Annotated[bool, Option("--all", help="Children too, without a filter.")] = False,
    limit: Annotated[int, Option(metavar="N", min=0, help="At most so many; 0 for all.")] = 50,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """List instances, newest first.

    Without a filter it lists those that have no parent. With --parent or --root, the order is
    that of the tree.
    """
    filters = Filter(
        parent=parent,
        root=root,
        workflow=workflow,
        state=cast(State | None, state),
        version=version,
        compensation=cast(Compensation | None, compensation),
    )
    filtered = any(value is not None for value in filters.values())
    async with Client(db, create=False) as client:
        for id in filter(None, (parent, root)):
            await find(client, id)
        if blocked and filtered:
            raise BadInput("--blocked cannot be combined with another filter")
        filters["attention"] = "blocked" if blocked else None
        filters["top_level"] = not (filtered or blocked or everything)
        # One more than the limit, to learn whether there are more.
        most = limit + 1 if limit else None
        listed = client.list(newest_first=not (parent or root), limit=most, **filters)
        found = [each async for each in listed]
    shown = found[: limit or None]
    if as_json:
        show_json(shown)
    elif shown:
        show(table(("ID", "WORKFLOW", "STATE", "CREATED", "NOTE"), [*map(_row, shown)]))
    else:
        say("No instance matches.")
    if len(found) > len(shown):
        say(f"These are the first {limit:,}. --limit 0 lists all.", "dim")


async def status(id: Id, as_json: Json = False, db: Db = DEFAULT_DB) -> None:
    """Show how an instance stands, and why.

    That includes its output or its failure, what blocks it, and the effects that are stranded in
    its tree.
    """
    async with instance(db, id) as (_, handle):
        found = await handle.status()
        if as_json:
            show_json(found)
        else:
            show(reports.described(found, (await handle.folded_tree(width=0)).counts))


async def tree(
    id: Id,
    watch: Annotated[
        bool, Option("--watch", help="Follow it until it closes; exit 1 unless it completes.")
    ] = False,
    width: Annotated[
        int, Option(metavar="N", min=0, max=10_000, help="Children to show under each instance.")
    ] = WIDTH,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> Exit:
    """Show an instance and its descendants.

    A wide fan-out is folded into counts, with the blocked, stranded and failed children first.
    """
    async with instance(db, id) as (_, handle):
        if watch:
            await follow(handle, handle.wait(), width=width)
        root = await handle.folded_tree(width=width, size=max(200, 20 * width))
    if as_json:
        show_json(root)
    else:
        show(trees.drawn(root, unicode=not console().options.ascii_only))
    return Exit.UNSUCCESSFUL if watch and root.instance.state != "completed" else Exit.OK


async def history(
    id: Id,
    run: Annotated[
        int | None, Option(metavar="N", min=1, max=2**62, help="Which run; by default the latest.")
    ] = None,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Show what an instance has recorded, event by event."""
    async with instance(db, id) as (_, handle):
        events = await handle.history(run)
    if as_json:
        show_json(events)
    else:
        for event in events:
            # Not through rich, which would take minutes over the history of a wide parent.
            print(plain(_line(event)).plain)


async def query(
    id: Id,
    name: Annotated[str, Argument(metavar="NAME", help="The query's name.")],
    as_json: Annotated[bool, Option("--json", help="The value is JSON either way.")] = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Print the value that an instance last published.

    It needs no worker. The value is null if there is none.
    """
    async with instance(db, id) as (_, handle):
        value = await handle.query(name)
        if value is None and name not in (names := (await handle.values()).published):
            others = f" It has published: {', '.join(names)}." if names else ""
            say(f"{id} has not published {name!r}.{others}")
    show_json(value)


def _row(status: Status) -> list[Text]:
    why = status.failure if status.state == "failed" else status.cause
    note = f"blocked: {status.blocked}" if status.blocked else str(why or "")
    return [
        plain(status.id),
        plain(status.workflow),
        trees.standing(status.state, status.compensation),
        Text(ago(status.created_at)),
        plain(shorten(note, _VALUE_LENGTH), "yellow" if status.blocked else "dim"),
    ]


def _line(event: Event) -> str:
    details = " ".join(
        f"{name}={_detail(name, value)}"
        for name, value in event.data.items()
        if name not in _SETTINGS and (value or name in ("result", "payload", "index"))
    )
    at = event.at.astimezone().replace(tzinfo=None).isoformat(" ", "milliseconds")
    return f"{event.seq:>5}  {at}  {event.kind:<20} {details}".rstrip()


def _detail(name: str, value: Any) -> str:
    if name == "failure":
        value = f"{value['type']}: {value['message']}"
    return compact(value, _VALUE_LENGTH)
