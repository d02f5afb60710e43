"""Signals, which go to an instance, and queries, which it publishes."""

import logging
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ramet.core.errors import PayloadError
from ramet.core.policies import MAX_PAYLOAD_SIZE, label
from ramet.core.running.runner import require_runner
from ramet.core.stored.messages import Signalled
from ramet.core.values.payloads import HINT_ELSEWHERE, Serializer

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")

logger = logging.getLogger("ramet")


class _Channel(Generic[T]):
    def __init__(self, name: str, type: "TypeForm[T]") -> None:
        self.name = label(name, "name")
        self._hint = type

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()} {self.name}>"

    @cached_property
    def _serializer(self) -> Serializer:
        return Serializer(self._hint, f"the value of {type(self).__name__.lower()} {self.name!r}")


class Signal(_Channel[T]):
    """A typed message to an instance."""

    async def receive(self) -> T:
        """Wait for the next signal of this name, which may have been sent already."""
        runner = require_runner(f"receiving the signal {self.name!r}")
        while True:
            try:
                value: T = self._serializer.decode(await runner.mailbox(self.name).get())
                return value
            except PayloadError as error:
                # A sender's wrong value is no reason to roll the instance back.
                if not runner.replaying:
                    logger.warning(
                        "%s passed over a signal: %s",
                        runner.start.id,
                        error,
                        extra={"instance_id": runner.start.id},
                    )


class Query(_Channel[T]):
    """A typed value that an instance publishes."""

    def publish(self, value: T) -> None:
        runner = require_runner(f"publishing the query {self.name!r}")
        payload = self._serializer.encode(value, runner.rules.max_payload_size)
        if not runner.ended:
            runner.published[self.name] = payload


def signalled(signal: Signal[Any] | str, value: Any, limit: int = MAX_PAYLOAD_SIZE) -> Signalled:
    name, serializer = channel(signal)
    return Signalled(name, serializer.encode(value, limit))


def channel(named: _Channel[Any] | str) -> tuple[str, Serializer]:
    """The name and the serializer of a signal or a query, which may be given as a plain name."""
    if isinstance(named, _Channel):
        return named.name, named._serializer  # noqa: SLF001
    return label(named, "name"), _untyped(named)


@lru_cache(maxsize=256)
def _untyped(name: str) -> Serializer:
    return Serializer(HINT_ELSEWHERE, f"the value of {name!r}")
