"""Streams: output that clients can follow while it is being written."""

from typing import TypeVar

from ramet.authoring.attempts import running_attempt
from ramet.authoring.messages.channels import Channel
from ramet.core import policies
from ramet.core.errors import LimitExceeded, UsageError
from ramet.core.running.commands import Command
from ramet.core.running.runner import current_runner
from ramet.core.stored import events as ev

T = TypeVar("T")


class Stream(Channel[T]):
    """Typed items that an instance's code and its activities write, in order."""

    def write(self, value: T) -> None:
        """Add an item. It never waits: the item is stored with the worker's next commit."""
        if (runner := current_runner()) is not None:
            payload = self._serializer.encode(value, runner.rules.max_payload_size)
            runner.streamed = counted(runner.streamed, payload, "run")
            runner.issue(Command(ev.StreamWritten(self.name, payload)))
        elif (attempt := running_attempt.get()) is not None:
            attempt.write(self.name, self._serializer.encode(value, attempt.task.max_payload_size))
        else:
            raise UsageError(
                f"writing to the stream {self.name!r} works only inside a workflow, or an activity "
                "that a worker is running"
            )


def counted(written: tuple[int, int], payload: str, writer: str) -> tuple[int, int]:
    """The items and bytes that a writer has written, with one item more."""
    items, size = written[0] + 1, written[1] + len(payload)
    if items > policies.MAX_STREAM_ITEMS or size > policies.MAX_STREAM_SIZE:
        raise LimitExceeded(
            f"one {writer} may write {policies.MAX_STREAM_ITEMS:,} items and "
            f"{policies.MAX_STREAM_SIZE:,} bytes to streams, and this one has written "
            f"{written[0]:,} items and {written[1]:,} bytes"
        )
    return items, size
