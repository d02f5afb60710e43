"""`ramet schedules`: listing schedules, and steering one."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated
from zoneinfo import ZoneInfo

from rich.text import Text
from typer import Argument, Option

from ramet import Client, ScheduleHandle, ScheduleStatus
from ramet.cli.exits import BadInput
from ramet.cli.options import DEFAULT_DB, Db, Json
from ramet.cli.terminal import plain, plural, say, show, show_json, table

_HEADINGS = ("NAME", "WORKFLOW", "WHEN", "NEXT TICK", "LAST TICK", "LAST STATE", "SKIPPED")
_TIME_HELP = "such as 2030-01-31 or 2030-01-31T14:00, in the schedule's zone unless it has one."


class Action(StrEnum):
    pause = "pause"
    resume = "resume"
    trigger = "trigger"
    backfill = "backfill"
    delete = "delete"


async def schedules(
    action: Annotated[Action | None, Argument(show_default=False)] = None,
    name: Annotated[str | None, Argument(metavar="NAME", show_default=False)] = None,
    start: Annotated[
        str | None, Option("--from", metavar="TIME", help=f"Where a backfill begins, {_TIME_HELP}")
    ] = None,
    end: Annotated[
        str | None, Option("--to", metavar="TIME", help="Where it ends. The default is now.")
    ] = None,
    as_json: Json = False,
    db: Db = DEFAULT_DB,
) -> None:
    """List the schedules, or pause, resume, trigger, backfill or delete one."""
    if action is not None and name is None:
        raise BadInput(f"say which schedule to {action}. `ramet schedules` lists them.")
    if action is not Action.backfill and (start or end):
        raise BadInput("--from and --to are only for `ramet schedules backfill NAME`")
    async with Client(db, create=False) as client:
        if action is None or name is None:
            _list([each async for each in client.schedules()], as_json)
            return
        schedule = client.get_schedule(name)
        if action is Action.backfill:
            ticks = await _backfill(client, schedule, start, end)
            say(f"Workers will start {plural(ticks, 'tick')} of {name}.")
        elif action is Action.trigger:
            handle = await schedule.trigger()
            show_json({"id": handle.id}) if as_json else show(plain(handle.id))
            return
        else:
            await getattr(schedule, action)()
            say(f"{action.capitalize()}d the schedule {name}.")
        if as_json:
            show_json(None if action is Action.delete else await schedule.status())


async def _backfill(
    client: Client, schedule: ScheduleHandle, start: str | None, end: str | None
) -> int:
    if start is None:
        raise BadInput(f"a backfill needs --from TIME, {_TIME_HELP}")
    zone = (await schedule.status()).timezone
    last = (await client.database()).now if end is None else _time(end, zone)
    return await schedule.backfill(_time(start, zone), last)


def _time(text: str, zone: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise BadInput(f"{text!r} is not a time. Give one {_TIME_HELP}") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))


def _list(found: list[ScheduleStatus], as_json: bool) -> None:
    if as_json:
        show_json(found)
    elif not found:
        say("There is no schedule.")
    else:
        show(table(_HEADINGS, [_cells(each) for each in found]))
        for each in found:
            if each.blocked:
                say(f"{each.name if each.problem else each.last_id}: {each.blocked}", "yellow")
            if each.declared_by == "nobody":
                say(f"{each.name}: no running worker declares it. It ticks until it is deleted.")


def _cells(status: ScheduleStatus) -> list[Text]:
    last = status.last
    state = (
        "-" if last is None else "held" if last.holds else "blocked" if last.blocked else last.state
    )
    cells = (
        status.name,
        status.workflow,
        f"every {status.every}" if status.every else f"{status.cron or '?'} ({status.timezone})",
        "paused" if status.paused else _tick(status.next_tick),
        _tick(status.last_tick),
        state or "-",
        f"{status.skipped:,}",
    )
    return [plain(cell) for cell in cells]


def _tick(moment: datetime | None) -> str:
    return "-" if moment is None else f"{moment:%Y-%m-%dT%H:%M:%SZ}"
