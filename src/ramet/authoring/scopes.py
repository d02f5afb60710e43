"""Making a call from workflow code, and the `saga()` blocks that it is made in."""

import asyncio
from contextvars import ContextVar
from types import TracebackType

from ramet.core.failures import capture
from ramet.core.policies import sentence
from ramet.core.running.commands import Command
from ramet.core.running.endings import ContinueAsNew
from ramet.core.running.runner import Runner, require_runner
from ramet.core.stored import events as ev

# A task inherits the block that it was created in.
_innermost: ContextVar["Saga | None"] = ContextVar("saga", default=None)


class Saga:
    def __init__(self) -> None:
        self._runner = require_runner("ramet.saga()")
        self.outer: Saga | None = None
        self.calls: list[Command] = []
        self.open = False
        self.failed = False

    async def __aenter__(self) -> None:
        self.outer, self.open = _innermost.get(), True
        _innermost.set(self)

    async def __aexit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        runner, calls = self._runner, self.calls
        self.open, self.calls = False, []
        if error is not None:
            runner.error_leaves(error)
        if runner.ended:
            return
        _innermost.set(self.outer)
        if error is None or isinstance(error, ContinueAsNew):
            return
        self.failed = True
        if calls:
            event = ev.UnwindStarted(sentence(str(capture(error))))
            unwind = runner.issue(Command(event, targets=calls))
            for call in calls:
                if not is_abandoned(call):
                    for waiter in call.take_waiters():
                        waiter.cancel()
            await wait_out(runner, unwind)


def saga() -> Saga:
    """A block whose effects are undone if an exception leaves it. The exception then goes on."""
    return Saga()


def keep() -> None:
    """Exempt what has succeeded so far from automatic unwinding. `undo()` still reaches it."""
    require_runner("ramet.keep()").issue(Command(ev.Kept()))


def make_call(runner: Runner, command: Command) -> Command:
    """Issue an activity call or a child start, as part of each block that it is made in."""
    block = _innermost.get()
    if block is not None:
        blocks = []
        while block is not None:
            if block.failed:
                raise asyncio.CancelledError("the saga() that created this task has been unwound")
            blocks.append(block)
            block = block.outer
        for each in blocks:
            if each.open:
                each.calls.append(command)
    return runner.issue(command)


def cancel_call(runner: Runner, call: Command, *, dropped: bool, reason: str | None = None) -> None:
    runner.issue(Command(ev.CallCancelled(0, dropped, reason), targets=(call,)))


def is_abandoned(call: Command) -> bool:
    return isinstance(call.event, ev.ChildInitiated) and call.event.parent_close == "abandon"


async def wait_out(runner: Runner, command: Command) -> None:
    """Wait for a command's answer. A cancellation is raised only after the answer has come."""
    cancellation = None
    while command.answer is None:
        try:
            await runner.waiter(command)
        except asyncio.CancelledError as error:
            cancellation = error
    if cancellation is not None:
        raise cancellation
