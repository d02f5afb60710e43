"""The events of signals, requests and streams."""

from msgspec.structs import replace

from ramet.core.state.calls import InstanceCall, Stage
from ramet.core.state.folding.table import folds, folds_call
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.messages import Signalled, payload_size


def _add_signal(instance: InstanceState, event: ev.SignalReceived | ev.SignalMissed) -> None:
    signal = Signalled(event.name, event.payload, event.ticket, event.start)
    instance.size += payload_size(signal)
    instance.add_signal(instance.seq, signal)


@folds
def _signal_received(instance: InstanceState, event: ev.SignalReceived) -> None:
    _add_signal(instance, event)


@folds
def _signal_missed(instance: InstanceState, event: ev.SignalMissed) -> None:
    _add_signal(instance, event)


@folds
def _signal_passed_over(instance: InstanceState, event: ev.SignalPassedOver) -> None:
    count, last = instance.passed_over.get(event.name, (0, -1))
    # After a rewind the code may pass over the same signal again.
    if event.signal > last:
        instance.passed_over[event.name] = count + 1, event.signal


@folds
def _request_received(instance: InstanceState, event: ev.RequestReceived) -> None:
    callers = () if event.caller is None else (event.caller,)
    request = ev.OpenRequest(instance.seq, event.name, event.payload, event.ticket, callers)
    instance.requests[event.ticket] = request
    instance.size += len(event.payload)


@folds
def _request_repeated(instance: InstanceState, event: ev.RequestRepeated) -> None:
    # A copy, since a checkpoint that has yet to be stored may hold the same record.
    request = instance.requests[event.ticket]
    instance.requests[event.ticket] = replace(request, callers=(*request.callers, event.caller))


@folds
def _request_answered(instance: InstanceState, event: ev.RequestAnswered) -> None:
    instance.requests.pop(event.ticket, None)
    instance.size += len(event.payload)


@folds
def _requests_unanswered(instance: InstanceState, event: ev.RequestsUnanswered) -> None:
    instance.requests = {}


@folds
def _stream_written(instance: InstanceState, event: ev.StreamWritten) -> None:
    instance.size += len(event.payload)


@folds_call
def _instance_replied(
    instance: InstanceState, event: ev.InstanceReplied, call: InstanceCall
) -> None:
    call.move_to(Stage.GONE)
    instance.size += len(event.reply.payload or "")


@folds_call
def _instance_asked_again(
    instance: InstanceState, event: ev.InstanceAskedAgain, call: InstanceCall
) -> None:
    call.event, call.key, call.sent = replace(call.event, key=call.key), None, False
