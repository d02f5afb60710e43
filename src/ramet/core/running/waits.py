"""Which other instances a run's code is awaiting. The history only says which it has asked."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ramet.core.running.commands import Command
from ramet.core.state.calls import ActivityCall, ChildCall, InstanceCall
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import Requested
from ramet.core.stored.waits import MOST_LISTED, ONLY_PASSIVE, Waits, encode_waits


class Awaiting:
    """The instances that the code awaits, apart from plain calls of attached children."""

    __slots__ = ("_tasks", "outside", "unawaited")

    def __init__(self) -> None:
        # How many tasks await each call.
        self._tasks: dict[Command, int] = {}
        # The awaited calls that go outside the tree, and the open children that no task awaits.
        self.outside: dict[Command, None] = {}
        self.unawaited: dict[Command, None] = {}

    def begin(self, call: Command, *, is_attached: bool) -> None:
        self._tasks[call] = self._tasks.get(call, 0) + 1
        self.unawaited.pop(call, None)
        if not is_attached:
            self.outside[call] = None

    def end(self, call: Command) -> None:
        if others := self._tasks.pop(call) - 1:
            self._tasks[call] = others
            return
        self.outside.pop(call, None)
        if call.answer is None and type(call.event) is ev.ChildInitiated:
            self.unawaited[call] = None


def awaits_plain_attempt(instance: InstanceState) -> bool:
    """A quick look at one call in flight. If it needs no place, the code is not passive."""
    index = instance.index
    for seq in index.in_flight or index.in_flight_without_undo:
        call = instance.calls[seq]
        return type(call) is ActivityCall and not call.event.limits
    return False


def waits_of(
    instance: InstanceState, awaiting: Awaiting | None, *, is_idle: bool, listens: bool
) -> str | None:
    """An encoded `Waits`. With `is_idle` the code has run as far as it can."""
    index = instance.index
    is_unwinding = bool(instance.partial_unwinds or index.undoing)
    passive = is_idle and not is_unwinding and _waits_only_for_others(instance)
    has_own_waits = listens or bool(index.in_flight or index.in_flight_without_undo)
    if awaiting is None and (not passive or has_own_waits or index.open_children):
        return ONLY_PASSIVE if passive else None
    waits, awaited_children = Waits(passive), len(index.open_children)
    for call, key in _with_keys(instance, awaiting.outside if awaiting else ()):
        message = call.event.message if isinstance(call, InstanceCall) else None
        if isinstance(message, Requested):
            waits.requests += ((key, message.name),)
        else:
            waits.results += (key,)
    # An unwind waits for the children that it covers, whatever the code awaits.
    for call, key in _with_keys(
        instance, awaiting.unawaited if awaiting and not is_unwinding else ()
    ):
        waits.unawaited += (key,)
        awaited_children -= call.seq in index.open_children
    has_waits = has_own_waits or awaited_children or (awaiting and awaiting.outside)
    waits.endless = passive and not has_waits
    return encode_waits(waits)


def _waits_only_for_others(instance: InstanceState) -> bool:
    """A call with limits counts as waiting here. Its row in `tasks` says if it is running."""
    if instance.timers or instance.rules.timeout is not None or instance.holds:
        return False
    index = instance.index
    for seq in islice(chain(index.in_flight, index.in_flight_without_undo), MOST_LISTED):
        call = instance.calls[seq]
        if not (isinstance(call, ActivityCall) and call.event.limits and call.check is None):
            return False
    return True


def _with_keys(
    instance: InstanceState, commands: Iterable[Command]
) -> Iterator[tuple[ChildCall | InstanceCall, str]]:
    """The oldest of these calls that have reached an instance, each with that instance's key."""
    for command in islice(commands, MOST_LISTED):
        call = instance.calls.get(command.seq)
        if isinstance(call, ChildCall | InstanceCall) and call.key:
            yield call, call.key
