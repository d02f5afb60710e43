"""Telling an expected error from an unexpected one, as workflow code raises it."""

import asyncio
import sys
from typing import NamedTuple

from ramet.core import errors, library_errors
from ramet.core.failures import RemoteError, is_a, leaves_of
from ramet.core.running.commands import Command, Mismatch
from ramet.core.stored.events import CallCancelled

_ALWAYS_EXPECTED = (
    *(errors.PermanentError, TimeoutError, errors.ActivityError, errors.ChildError),
    *(errors.AlreadyStarted, errors.InstanceClosed, errors.NotFound, errors.Rejected),
)
# The most errors for which to remember where they were raised.
_MOST_PLACES = 100


class UnexpectedError(NamedTuple):
    """An error that has left the function, a task or a `saga()`, and for which the code is held."""

    error: BaseException
    # The `seq` of the event that began the failing step, and the number of commands made so far.
    step: int
    commands: int
    rewind_to: int | None


class ErrorWatch:
    """Watches the errors of one run whose policy is `hold`."""

    def __init__(self, raises: tuple[type[BaseException], ...], step: int, point: int) -> None:
        self._expected = (*_ALWAYS_EXPECTED, *raises, *library_errors.IN_WORKFLOWS)
        # The current step, and the rewind point that would repeat it.
        self._step, self._point = step, point
        # How many commands the code has made, and the number of the latest that is recorded.
        # Only a replay needs these, and it has a watch from its first step.
        self._made, self._recorded = 0, -1
        # Errors by their `id`. Each is kept alive here, so that no other can get its `id`.
        self._let_through: dict[int, BaseException] = {}
        self._raised_at: dict[int, tuple[BaseException, int]] = {}
        # Ranges of points that a rewind would refuse, since the code has cancelled earlier calls.
        self._cancelled: list[tuple[int, int]] = []
        # The first unexpected error that a task has passed to its waiter in the current step.
        self._passed_on: BaseException | None = None
        # The unexpected errors that the replay has met, in order.
        self._replayed: list[UnexpectedError] = []

    def note_step(self, step: int, point: int) -> None:
        self._step, self._point, self._passed_on = step, point, None

    def note_passed_on(self, error: BaseException) -> None:
        """Note an error that has left a task. The code that awaits the task may catch it."""
        self.note_raised(error)
        if self._passed_on is None and not self._is_expected(error):
            self._passed_on = error

    def error_behind(self, command: Command) -> BaseException | None:
        """If the command cancels a call in flight, the error that left a task in this step."""
        if self._passed_on is None or type(command.event) is not CallCancelled:
            return None
        call = command.targets[0]
        return self._passed_on if call.timer is None and call.answer is None else None

    def note_made(self, command: Command) -> None:
        command.number, self._made = self._made, self._made + 1
        if (error := sys.exception()) is not None:
            self.note_raised(error)

    def note_recorded(self, command: Command) -> None:
        if command.number > self._recorded:
            self._recorded = command.number
        if not command.targets:
            return
        if calls := [target.seq for target in command.targets if target.timer is None]:
            first = min(calls)
            while self._cancelled and self._cancelled[-1][1] > first:
                first = min(first, self._cancelled.pop()[0])
            self._cancelled.append((first, command.seq))

    def note_raised(self, error: BaseException | None) -> None:
        """Remember where an error was raised, in case it leaves the code in a later step."""
        if error is not None and id(error) not in self._raised_at and not self._is_expected(error):
            if len(self._raised_at) >= _MOST_PLACES:
                del self._raised_at[next(iter(self._raised_at))]
            self._raised_at[id(error)] = error, self._point

    def let_through(self, error: BaseException) -> None:
        """Take this error as expected, whatever its type."""
        self._let_through.update((id(leaf), leaf) for leaf in leaves_of(error))

    def judge(self, error: BaseException, *, live: bool, ends_run: bool) -> UnexpectedError | None:
        """The error to hold the code for, if any. A replay saves it for `end_replay`."""
        # Cancelling a task is expected. A `CancelledError` that ends the run unasked is not.
        if self._is_expected(error, cancels_too=not ends_run):
            return None
        unexpected = UnexpectedError(error, self._step, self._made, self._rewind_point(error))
        if live:
            return unexpected
        self._replayed.append(unexpected)
        return None

    def end_replay(
        self, *, calls_pending: bool, failed_step: int, retried_steps: tuple[int, ...]
    ) -> UnexpectedError | None:
        """The first error of the replay that neither the history nor an operator has gone past.

        Raises `Mismatch` if fixed code has gone past a hold, but this worker has the old bug.
        """
        replayed, self._replayed = self._replayed, []
        for unexpected in replayed:
            if self._is_expected(unexpected.error, cancels_too=False):
                continue
            gone_past = self._recorded >= unexpected.commands or not calls_pending
            if not gone_past and unexpected.step > failed_step:
                return unexpected
            if unexpected.step > failed_step and unexpected.step in retried_steps:
                raise Mismatch(
                    f"the code raises {type(unexpected.error).__name__} in a step that was held, "
                    "and that other code has since got past"
                )
            self.let_through(unexpected.error)
        return None

    def _is_expected(self, error: BaseException, *, cancels_too: bool = True) -> bool:
        return all(
            is_a(leaf, self._expected)
            or id(leaf) in self._let_through
            or (cancels_too and is_a(leaf, asyncio.CancelledError))
            # An exception that an activity lists in `raises` comes with this cause.
            or is_a(_link(leaf, "__cause__"), RemoteError)
            for leaf in leaves_of(error)
        )

    def _rewind_point(self, error: BaseException) -> int | None:
        """Where the error, or one that led to it, was raised, if that was in an earlier step."""
        points, seen = [], set()
        pending: list[BaseException | None] = [error, *leaves_of(error)]
        for each in pending:
            if each is not None and id(each) not in seen:
                seen.add(id(each))
                pending += _link(each, "__cause__"), _link(each, "__context__")
                if id(each) in self._raised_at:
                    points.append(self._raised_at[id(each)][1])
        point = min(points, default=self._point)
        if point == self._point:
            return None
        return next((first for first, last in self._cancelled if first < point <= last), point)


def _link(error: BaseException, name: str) -> BaseException | None:
    """Read the link through `BaseException`, since a subclass's attributes may raise."""
    linked: BaseException | None = getattr(BaseException, name).__get__(error)
    return linked
