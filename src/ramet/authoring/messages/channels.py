"""Signals and requests, which go to an instance, and queries, which it publishes."""

import asyncio
from contextlib import ExitStack, suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from ramet.core.errors import (
    DefinitionError,
    InstanceClosed,
    LimitExceeded,
    NotFound,
    PayloadError,
    Rejected,
    UsageError,
)
from ramet.core.policies import (
    MAX_MESSAGE_KEYS,
    MAX_OPEN_REQUESTS,
    MAX_PAYLOAD_SIZE,
    label,
    sentence,
)
from ramet.core.running.commands import Command
from ramet.core.running.messages.mailbox import Delivery, Mailbox, first_ready
from ramet.core.running.runner import Runner, require_runner
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import Reply, Requested, Signalled
from ramet.core.stored.keys import ticket
from ramet.core.stored.messages_state import Awaited
from ramet.core.values.hints import json_schema
from ramet.core.values.payloads import HINT_ELSEWHERE, Serializer

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")
A = TypeVar("A")


class Channel(Generic[T]):
    """A name, with the type of the values that go by it."""

    def __init__(self, name: str, type: "TypeForm[T]") -> None:
        self.name = label(name, "name")
        self._hint = type

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()} {self.name}>"

    @cached_property
    def _serializer(self) -> Serializer:
        return Serializer(self._hint, f"the value of {type(self).__name__.lower()} {self.name!r}")


class _Receivable(Channel[T]):
    @cached_property
    def _awaited(self) -> Awaited:
        schema = json_schema(self._hint)
        decides = schema is not None and self._serializer.schema_decides
        return Awaited(self.name, isinstance(self, Request), schema, decides)

    def _describe(self) -> Awaited:
        return self._awaited

    def _mailbox(self, runner: Runner) -> Mailbox:
        raise NotImplementedError

    def _open(self, runner: Runner, delivery: Delivery) -> tuple[Any] | None:
        """The value for the code, or `None` for a misfit, which must not fail the run."""
        raise NotImplementedError

    async def _receive(self) -> Any:
        runner = require_runner(f"receiving the {type(self).__name__.lower()} {self.name!r}")
        while True:
            if opened := self._open(runner, await self._mailbox(runner).get(self._describe)):
                return opened[0]


class Signal(_Receivable[T]):
    """A typed message to an instance."""

    async def receive(self) -> T:
        """Wait for the next signal of this name, which may have been sent already."""
        value: T = await self._receive()
        return value

    def _mailbox(self, runner: Runner) -> Mailbox:
        return runner.mailbox(self.name)

    def _open(self, runner: Runner, delivery: Delivery) -> tuple[Any] | None:
        seq, signal = delivery.seq, delivery.signal
        assert signal is not None
        if runner.settled and seq in runner.settled.set_aside:
            return None
        try:
            return (runner.decode(self._serializer, signal.payload, seq),)
        except PayloadError as error:
            reason = sentence(str(error))
        settled = runner.settling()
        for payload in () if seq in settled.payloads else signal.corrections:
            with suppress(PayloadError):
                self._serializer.check(payload)
                settled.settle(seq, payload)
                return (runner.decode(self._serializer, payload, seq),)
        if not runner.may_have_dropped_signals:
            settled.unrecorded.append(ev.SignalPassedOver(seq, self.name, signal, reason))
            if runner.replaying:
                settled.misfit = settled.misfit or reason
        return None


class ReceivedRequest(Generic[T, A]):
    """A request that workflow code has received. Its caller waits for `answer` or `reject`."""

    def __init__(
        self, runner: Runner, request: "Request[T, A]", delivery: Delivery, value: T
    ) -> None:
        self.value = value
        self._runner = runner
        self._request = request
        self._delivery = delivery
        self._answered = False

    def __repr__(self) -> str:
        return f"<received request {self._request.name}>"

    def answer(self, value: A) -> None:
        serializer = answer_serializer(self._request)
        self._end(serializer.encode(value, self._runner.rules.max_payload_size), rejected=False)

    def reject(self, reason: str) -> None:
        """The caller gets `ramet.Rejected`. The workflow goes on."""
        self._end(_reason_serializer().encode(sentence(str(reason))), rejected=True)

    def _end(self, payload: str, *, rejected: bool) -> None:
        name, seq, ticket = self._request.name, self._delivery.seq, self._delivery.ticket
        if require_runner(f"answering the request {name!r}") is not self._runner:
            raise UsageError(f"the request {name!r} was received by another run")
        if self._answered:
            raise UsageError(f"the request {name!r} has been answered already")
        self._answered = True
        self._runner.issue(Command(ev.RequestAnswered(seq, name, ticket, payload, rejected)))


class Request(_Receivable[T], Generic[T, A]):
    """A typed message to an instance, whose sender waits for a typed answer."""

    def __init__(self, name: str, type: "TypeForm[T]", answer: "TypeForm[A]") -> None:
        super().__init__(name, type)
        self._answer_hint = answer

    async def receive(self) -> ReceivedRequest[T, A]:
        """Wait for the next request of this name. Requests that do not fit are rejected."""
        request: ReceivedRequest[T, A] = await self._receive()
        return request

    @cached_property
    def _answer_serializer(self) -> Serializer:
        return Serializer(self._answer_hint, f"the answer to request {self.name!r}")

    def _mailbox(self, runner: Runner) -> Mailbox:
        return runner.request_mailbox(self.name)

    def _open(self, runner: Runner, delivery: Delivery) -> tuple[Any] | None:
        try:
            value = runner.decode(self._serializer, delivery.payload, delivery.seq, delivery.ticket)
        except PayloadError as error:
            unfit: Any = None
            ReceivedRequest(runner, self, delivery, unfit).reject(str(error))
            return None
        return (ReceivedRequest(runner, self, delivery, value),)


@overload
async def receive(*channels: Signal[T]) -> tuple[Signal[T], T]: ...
@overload
async def receive(
    *channels: Signal[Any] | Request[Any, Any],
) -> tuple[Signal[Any] | Request[Any, Any], Any]: ...
async def receive(*channels: Any) -> tuple[Any, Any]:
    """Wait for the oldest message on these channels. Returns the channel and its value."""
    runner = require_runner("ramet.receive()")
    if not channels or not all(isinstance(each, _Receivable) for each in channels):
        raise DefinitionError(f"receive() takes signals and requests, but got {channels!r:.200}")
    while True:
        mailboxes = [each._mailbox(runner) for each in channels]  # noqa: SLF001
        if (place := first_ready(mailboxes)) is not None:
            if opened := channels[place]._open(runner, await mailboxes[place].get()):  # noqa: SLF001
                return channels[place], opened[0]
            continue
        arrival: asyncio.Future[None] = asyncio.Future(loop=runner.loop)
        with ExitStack() as stack:
            for each, mailbox in zip(channels, mailboxes, strict=True):
                stack.enter_context(mailbox.waiting(each._describe, arrival))  # noqa: SLF001
            await arrival


class Query(Channel[T]):
    """A typed value that an instance publishes."""

    def publish(self, value: T) -> None:
        runner = require_runner(f"publishing the query {self.name!r}")
        payload = self._serializer.encode(value, runner.rules.max_payload_size)
        if not runner.ended:
            runner.published = runner.published or {}
            runner.published[self.name] = payload


# The sender's side.


def signalled(
    signal: Signal[Any] | str, value: Any, limit: int = MAX_PAYLOAD_SIZE, key: str | None = None
) -> Signalled:
    if isinstance(signal, Request):
        raise UsageError(f"{signal.name!r} is a request, so send it with request()")
    name, serializer = channel(signal)
    stamp = None if key is None else ticket("signal", name, key)
    return Signalled(name, serializer.encode(value, limit), stamp)


def requested(
    request: Request[Any, Any] | str, value: Any, limit: int, key: str | None
) -> Requested:
    if isinstance(request, Channel) and not isinstance(request, Request):
        raise UsageError(f"request() takes a ramet.Request or its name, but got {request!r}")
    name, serializer = channel(request)
    stamp = None if key is None else ticket("request", name, key)
    return Requested(name, serializer.encode(value, limit), stamp)


def payload_of(reply: Reply, id: str) -> str | None:
    """The answer from the instance `id`, or else the error that says why there is none."""
    if reply.outcome == "rejected":
        assert reply.payload is not None
        raise Rejected(_reason_serializer().decode(reply.payload))
    if reply.outcome == "closed":
        raise InstanceClosed(f"{id} cannot answer: its code has ended")
    if reply.outcome == "gone":
        raise NotFound(f"there is no instance with the id {id!r}")
    if reply.outcome == "full":
        raise too_many_messages(id)
    return reply.payload


def too_many_messages(id: str) -> LimitExceeded:
    return LimitExceeded(
        f"{id} is at a limit: an instance takes {MAX_OPEN_REQUESTS:,} requests that it has yet to "
        f"answer, and {MAX_MESSAGE_KEYS:,} keys in its life. Nothing was sent."
    )


def channel(named: Channel[Any] | str) -> tuple[str, Serializer]:
    """The name and the serializer of a channel, which may be given as a plain name."""
    if isinstance(named, Channel):
        return named.name, named._serializer  # noqa: SLF001
    return label(named, "name"), _untyped(named)


def answer_serializer(request: Request[Any, Any] | str) -> Serializer:
    return _untyped(request) if isinstance(request, str) else request._answer_serializer  # noqa: SLF001


@lru_cache(maxsize=256)
def _untyped(name: str) -> Serializer:
    return Serializer(HINT_ELSEWHERE, f"the value of {name!r}")


@lru_cache(maxsize=1)
def _reason_serializer() -> Serializer:
    return Serializer(str, "the reason for a rejection")
