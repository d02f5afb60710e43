"""The events of an agent's run, on their way to a stream and to the user's handler."""

from collections.abc import AsyncIterable, AsyncIterator
from typing import Any

from pydantic_ai import (
    AgentStreamEvent,
    PartDeltaEvent,
    PartStartEvent,
    RunContext,
    TextPart,
    TextPartDelta,
)
from pydantic_ai import durable_exec as durable
from pydantic_ai.agent import EventStreamHandler

from ramet.authoring.attempts import running_attempt
from ramet.authoring.messages.streams import Stream
from ramet.pydantic_ai.transports import Transports


def writing_to(
    stream: Stream[str], handler: EventStreamHandler[Any] | None
) -> EventStreamHandler[Any]:
    async def written(events: AsyncIterable[AgentStreamEvent]) -> AsyncIterator[AgentStreamEvent]:
        async for event in events:
            # An agent that runs outside any instance has no stream to write to.
            if (text := _text_of(event)) and running_attempt.get() is not None:
                stream.write(text)
            yield event

    async def handle(ctx: RunContext[Any], events: AsyncIterable[AgentStreamEvent]) -> None:
        passing = written(events)
        if handler is not None:
            await handler(ctx, passing)
        async for _ in passing:
            pass

    return handle


def _text_of(event: AgentStreamEvent) -> str:
    match event:
        case PartStartEvent(part=TextPart(content=text)):
            return text
        case PartDeltaEvent(delta=TextPartDelta(content_delta=text)):
            return text
    return ""


class _NoResult(durable.ResultCodec[None], durable.CacheIdentity[Any]):
    def dump(self, value: None) -> None:
        return None

    def load(self, payload: object) -> None:
        return None

    def project(self, params: Any) -> tuple[()]:
        return ()


def event_operation(
    handler: EventStreamHandler[Any], transports: Transports
) -> durable.DurableOperation[Any, Any, None]:
    """Hands over an event that the workflow's side has made, such as the result of a tool."""

    async def handle(params: durable.EventStreamHandlerParams) -> None:
        async def events() -> AsyncIterator[AgentStreamEvent]:
            yield params.event

        await handler(params.run_context, events())

    return durable.DurableOperation(
        operation_id=durable.EventStreamHandlerId(),
        handler=handle,
        parameter_transport=transports.event_stream_handler(),
        cache_identity=_NoResult(),
        result_codec=_NoResult(),
        config_role="event",
    )
