"""How an instance stands, and how it ended, in words."""

import textwrap
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from rich.text import Text

from ramet import Client, Failure, FoldedTree, State, Status, StepStatus, Stranded
from ramet.cli import trees
from ramet.cli.following import WIDTH
from ramet.cli.terminal import ago, compact, console, plain, plural, say, shorten, suggest

# A list in a report is cut here. `--json` has all of it.
_MOST = 20
_VALUE_LENGTH = 200


def described(status: Status, children: dict[State, int]) -> Text:
    """What `ramet status` prints."""
    version = "" if status.version is None else f", version {status.version}"
    parent = status.parent
    completed = status.state == "completed"
    fields: dict[str, Text | str | None] = {
        "id": plain(status.id, "bold"),
        "workflow": f"{status.workflow}{version}",
        "state": trees.standing(status.state, "none"),
        "blocked": plain(status.blocked, "yellow") if status.blocked else None,
        "cause": status.cause,
        "compensation": None if status.compensation == "none" else status.compensation,
        "run": str(status.run) if status.run > 1 else None,
        "queue": status.queue,
        "parent": f"{parent.id}, step {parent.step}, index {parent.index}" if parent else None,
        "children": trees.counted(children),
        "created": _when(status.created_at),
        "closed": _when(status.closed_at) if status.closed_at else None,
        "memo": compact(status.memo, 10 * _VALUE_LENGTH) if status.memo else None,
        "output": compact(status.output, 10 * _VALUE_LENGTH) if completed else None,
    }
    lines = [
        Text.assemble((f"{name:<14}", "dim"), value if isinstance(value, Text) else plain(value))
        for name, value in fields.items()
        if value
    ]
    if status.steps:
        lines += _section("Steps:", [_step(step) for step in status.steps], len(status.steps))
    return Text("\n").join([*lines, *_failure(status), *_stranded(status)])


async def tell_ending(client: Client, status: Status, *, failure: bool = True) -> None:
    """The tree on stderr and, unless all went well, what went wrong and what became of it."""
    root = await client.get(status.id).folded_tree(width=WIDTH)
    screen = console(stderr=True)
    say(trees.drawn(root, unicode=not screen.options.ascii_only))
    undone = [] if status.state == "completed" else await _undone(client, root)
    for line in (*(_failure(status) if failure else ()), *undone, *_stranded(status)):
        say(line)


def _when(moment: datetime) -> str:
    return f"{ago(moment)} ({moment.astimezone():%Y-%m-%d %H:%M:%S %Z})"


def _step(step: StepStatus) -> str:
    tasks = f"  {step.completed:,} of {step.total:,} completed" if step.total > 1 else ""
    failed = f", {step.failed:,} failed" if tasks and step.failed else ""
    error = f"  {shorten(step.error, _VALUE_LENGTH)}" if step.error else ""
    return f"{step.name}  {step.state}{tasks}{failed}{error}"


def _section(title: str, items: Sequence[str], most: int = _MOST, style: str = "") -> list[Text]:
    lines = [Text(), Text(title, style or "bold"), *(plain(f"  {item}") for item in items[:most])]
    if len(items) > most:
        lines.append(Text(f"  and {len(items) - most:,} more", "dim"))
    return lines


def _failure(status: Status) -> list[Text]:
    failure = status.failure
    # An ending that somebody asked for has a cause, and no traceback to add to it.
    if failure is None or not (status.state == "failed" or failure.traceback or failure.causes):
        return []
    return [Text(), *(plain(block, lines=True) for block in _chain(failure))]


def _chain(failure: Failure) -> Iterator[str]:
    """In Python's order, the first cause first. The members of a group are indented."""
    if len(failure.causes) == 1:
        yield from _chain(failure.causes[0])
        yield "\nThat led to:\n"
    heading = "Traceback (most recent call last):\n" if failure.traceback else ""
    yield f"{heading}{failure.traceback}{failure}"
    if len(failure.causes) > 1:
        for number, cause in enumerate(failure.causes[:3], 1):
            yield f"\n  Cause {number} of {len(failure.causes)}:"
            yield textwrap.indent("\n".join(_chain(cause)), "    ")


def _stranded(status: Status) -> list[Text]:
    if not status.stranded:
        return []
    title = f"Stranded, {plural(len(status.stranded), 'effect')} not undone:"
    lines = _section(title, [_effect(each) for each in status.stranded], style="bold red")
    if status.closed_at is not None:
        lines.append(plain(f"{suggest('undo', status.id)} rolls back all that the tree has left."))
    return lines


def _effect(effect: Stranded) -> str:
    result = "" if effect.result is None else f" -> {compact(effect.result, _VALUE_LENGTH)}"
    call = _call(effect.activity, effect.arguments)
    return f"{call}{result} in {effect.instance_id}: {shorten(effect.reason, 2 * _VALUE_LENGTH)}"


def _call(activity: str, arguments: Any) -> str:
    args, kwargs = (arguments, {}) if isinstance(arguments, list) else arguments.values()
    parts = [*map(compact, args), *(f"{name}={compact(value)}" for name, value in kwargs.items())]
    return f"{activity}({shorten(', '.join(parts), _VALUE_LENGTH)})"


async def _undone(client: Client, root: FoldedTree) -> list[Text]:
    """The undos of the instances that the folded tree shows, in the order in which they ended."""
    unwound = [each for each in trees.walk(root) if each.instance.compensation != "none"]
    undos = []
    for id in {each.instance.id for each in unwound}:
        events = await client.get(id).history()
        calls = {event.seq: event.data for event in events if event.kind == "activity_scheduled"}
        for event in events:
            if event.kind == "undo_completed" and (call := calls.get(event.data["call"])):
                line = f"{_call(call['activity'], call['arguments'])} in {id}"
                undos.append((event.at, event.seq, line))
    if not undos:
        return []
    partly = " by the instances above" if any(each.folded for each in unwound) else ""
    return _section(f"Undone{partly}, in this order:", [line for *_, line in sorted(undos)])
