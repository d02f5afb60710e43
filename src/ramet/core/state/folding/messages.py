"""The events of signals, requests and streams."""

from msgspec.structs import replace

from ramet.core import format_1
from ramet.core.state.calls import ActivityCall, InstanceCall, Stage
from ramet.core.state.folding.table import folds, folds_call
from ramet.core.state.instance import InstanceState
from ramet.core.state.messages.signals import Signals, SignalSet
from ramet.core.stored import events as ev
from ramet.core.stored.inbox import Signalled, payload_size


def carry_messages_over(instance: InstanceState, run: ev.RunCreated) -> None:
    """A checkpoint lists the messages that carry over. Otherwise they stay in the state."""
    instance.passed_over.clear()
    if run.checkpoint is not None:
        if instance.signals is not None and not run.carries_read:
            instance.signals.read = SignalSet()
        return
    instance.unread, instance.unread_size, instance.with_start = {}, 0, {}
    instance.signals = Signals() if run.signalled else None
    for seq, signal in zip(
        format_1.arrivals(run.arrivals, len(run.unread)), run.unread, strict=True
    ):
        instance.add_signal(seq, signal)
    for seq, signal in run.already_read:
        instance.all_signals().read.add(seq, signal)
    for seq, signal in run.set_aside:
        instance.all_signals().set_aside.add(seq, signal)
    _forget_requests(instance)
    for request in run.requests:
        instance.add_request(request)
    instance.size += instance.unread_size + sum(len(each.payload) for each in run.requests)
    if (signals := instance.signals) is not None:
        instance.size += signals.read.size + signals.set_aside.size


def _forget_requests(instance: InstanceState) -> None:
    instance.requests, instance.requests_size, instance.request_queues = {}, 0, {}


def _add_signal(instance: InstanceState, event: ev.SignalReceived | ev.SignalMissed) -> None:
    signal = Signalled(event.name, event.payload, event.ticket, event.start, via=event.via)
    instance.size += payload_size(signal)
    instance.add_signal(instance.seq, signal)
    if event.replaces is not None:
        instance.all_signals().set_aside.remove(event.replaces)


@folds
def _signal_received(instance: InstanceState, event: ev.SignalReceived) -> None:
    _add_signal(instance, event)


@folds
def _signal_missed(instance: InstanceState, event: ev.SignalMissed) -> None:
    _add_signal(instance, event)


@folds
def _signal_resent(instance: InstanceState, event: ev.SignalResent) -> None:
    instance.size += len(event.payload)
    if values := instance.all_signals().values.get(event.ticket):
        values.append(event.payload)
        instance.unread_size += len(event.payload)


@folds
def _signal_passed_over(instance: InstanceState, event: ev.SignalPassedOver) -> None:
    if event.kept is not None:
        signals = instance.all_signals()
        signals.set_aside.add(event.signal, event.kept)
        signals.changes[event.signal] = None
        _note_settled(instance, payload_size(event.kept))
        return
    count, last = instance.passed_over.get(event.name, (0, -1))
    # After a rewind the code may pass over the same signal again.
    if event.signal > last:
        instance.passed_over = instance.passed_over or {}
        instance.passed_over[event.name] = count + 1, event.signal


def signals_since_input(instance: InstanceState) -> list[ev.Arrival]:
    """The signals that were read since a retry's input, were set aside, or are unread."""
    signals = instance.all_signals()
    unread = [
        ev.Arrival(seq, signals.with_corrections(signal))
        for queue in instance.unread.values()
        for seq, signal in queue
    ]
    return sorted([*signals.read, *signals.set_aside, *unread], key=lambda each: each.seq)


@folds
def _signals_redelivered(instance: InstanceState, event: ev.SignalsRedelivered) -> None:
    arrivals = signals_since_input(instance)
    instance.unread, instance.unread_size, instance.with_start = {}, 0, {}
    instance.signals = Signals()
    for seq, signal in arrivals:
        if signal.via <= instance.input_seq:
            instance.add_signal(seq, signal)


@folds
def _value_settled(instance: InstanceState, event: ev.ValueSettled) -> None:
    """Store the settled value, so that a later run, a retry or the call's undo gets it too."""
    call = instance.calls.get(event.source)
    if event.ticket is not None:
        if request := instance.requests.get(event.ticket):
            instance.add_request(replace(request, payload=event.payload))
    elif isinstance(call, ActivityCall):
        call.result = event.payload
    elif instance.signals is not None:
        instance.signals.changes[event.source] = event.payload
    _note_settled(instance, len(event.payload))


@folds
def _input_settled(instance: InstanceState, event: ev.InputSettled) -> None:
    instance.run = replace(instance.run, arguments=event.arguments)
    _note_settled(instance, event.arguments.size())


def _note_settled(instance: InstanceState, size: int) -> None:
    instance.lookahead = replace(instance.lookahead, last_settled=instance.seq)
    instance.size += size


@folds
def _request_received(instance: InstanceState, event: ev.RequestReceived) -> None:
    callers = () if event.caller is None else (event.caller,)
    request = ev.OpenRequest(instance.seq, event.name, event.payload, event.ticket, callers)
    instance.add_request(request)
    instance.size += len(event.payload)


@folds
def _request_repeated(instance: InstanceState, event: ev.RequestRepeated) -> None:
    # A copy, since a checkpoint that has yet to be stored may hold the same record.
    request = instance.requests[event.ticket]
    instance.add_request(replace(request, callers=(*request.callers, event.caller)))


@folds
def _request_answered(instance: InstanceState, event: ev.RequestAnswered) -> None:
    instance.remove_request(event.ticket)
    instance.irreversible = True
    instance.size += len(event.payload)


@folds
def _requests_unanswered(instance: InstanceState, event: ev.RequestsUnanswered) -> None:
    _forget_requests(instance)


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
