"""What is checked once every instance has closed. It reads the stored events by itself."""

import json
from collections import defaultdict

from ramet.core.stored import events as ev
from ramet.ops import messages, status
from ramet.store import histories, streams, views
from ramet.store.records import decode_start
from ramet.store.sealing.sealer import opened_payload
from tests.simulation.messages import flows
from tests.simulation.world import Violation


def key_of(token):
    return token.partition(":")[0]


class Desk:
    """One instance of `flows.desk`."""

    def __init__(self, tx, key):
        self.key = key
        [self.status] = status.statuses(tx, views.by_keys(tx, [key]))
        self.events = [
            each
            for chunk in histories.whole(tx, key)
            for each in enumerate(chunk.events, chunk.seq)
        ]
        self.items = streams.read(tx, key, flows.log.name, 0)
        self.notes = [e for e in self.of(ev.SignalReceived | ev.SignalMissed) if e.name == "note"]
        self.arrived = [json.loads(event.payload) for event in self.notes]
        self.read = self.arrived[: len(self.arrived) - self.status.unread.get("note", 0)]
        self.answers = [json.loads(event.payload) for event in self.of(ev.RequestAnswered)]

    def of(self, kind):
        return [event for _, event in self.events if isinstance(event, kind)]


def audit(tx, clients, counts):
    rows = tx.query("SELECT key, start, input, output FROM @instances ORDER BY run, key")
    starts = [(decode_start(start, None, input), output) for _, start, input, output in rows]
    desks = {start.key: Desk(tx, start.key) for start, _ in starts if start.id == flows.ID}
    for desk in desks.values():
        _check_signals(desk)
        _check_requests(desk)
        _check_stream(desk, clients)
        _count(desk, counts)
    _check_with_signal(list(desks.values()), clients.with_signal, counts)
    for key, token in clients.signals:
        _check_arrived(desks[key], token, counts)
    for target, ticket, token in clients.requests:
        reply = messages.reply_to(tx, target, ticket)
        if reply is None:
            raise Violation("answer", f"the client that sent {token} still waits")
        _check_answer(desks[target.key], token, json.loads(reply.payload or '"closed"'), counts)
    for start, output in starts:
        if start.id != flows.ID:
            _check_sender(tx, start, json.loads(opened_payload(output, start.key)), desks, counts)


def _check_signals(desk):
    keys = [key_of(token) for token in desk.arrived]
    if len(keys) != len(set(keys)):
        raise Violation("one key", f"a key arrived twice among {desk.arrived}")
    written = [json.loads(event.payload) for event in desk.of(ev.StreamWritten)]
    # A terminate can come between the reading of a signal and the recording of what follows.
    expected = desk.read[: len(written)] if desk.status.state == "terminated" else desk.read
    if written != expected:
        raise Violation("unread", f"{written} were acted on, but the status says {desk.read}")


def _check_arrived(desk, token, counts):
    if key_of(token) not in map(key_of, desk.arrived):
        raise Violation("lost", f"{token} was accepted, and never arrived")
    counts["reached: keys repeated"] += token not in desk.arrived


def _check_with_signal(desks, accepted, counts):
    """Each key ends with one instance: that reads it, or was started for it and shows it unread."""
    final = []
    for desk in desks:
        for token, event in zip(desk.arrived, desk.notes, strict=True):
            if token.startswith("start") and (token in desk.read or event.start is None):
                final.append(token)
            elif token.startswith("start"):
                counts["reached: signals passed on to the next instance"] += 1
    keys = [key_of(token) for token in final]
    if len(keys) != len(set(keys)):
        raise Violation("one key", f"with_signal delivered a key twice among {final}")
    if lost := [token for token in accepted if key_of(token) not in keys]:
        raise Violation("lost", f"with_signal accepted {lost}, but no instance ends with them")
    if final != sorted(final, key=lambda token: int(token.partition(":")[2])):
        raise Violation("order", f"with_signal delivered {final}")


def _check_requests(desk):
    received = [(seq, e) for seq, e in desk.events if isinstance(e, ev.RequestReceived)]
    for tokens in (desk.answers, [json.loads(event.payload) for _, event in received]):
        if len(tokens) != len(set(map(key_of, tokens))):
            raise Violation("one key", f"a request came or was answered twice among {tokens}")
    if desk.status.state == "completed":
        end = next(seq for seq, e in desk.events if getattr(e, "payload", "") == '"return"')
        for seq, event in received:
            if seq < end and json.loads(event.payload) not in desk.answers:
                raise Violation("lost", f"the request {event.payload} was never answered")


def _check_answer(desk, token, got, counts):
    given = next((each for each in desk.answers if key_of(each) == key_of(token)), "closed")
    if got != given:
        raise Violation("answer", f"{token} got {got}, but the instance gave {given}")
    counts["reached: answers given again"] += given not in (token, "closed")
    counts["reached: callers told of a close"] += given == "closed"


def _check_sender(tx, start, got, desks, counts):
    name, token, _ = map(json.loads, start.arguments.positional)
    events = [event for chunk in histories.whole(tx, start.key) for event in chunk.events]
    counts["reached: answers looked up again"] += ev.InstanceAskedAgain in map(type, events)
    reached = next((e.key for e in events if type(e) is ev.InstanceReached and e.listening), None)
    if reached and name == flows.note.name:
        _check_arrived(desks[reached], token, counts)
    elif reached:
        _check_answer(desks[reached], token, got, counts)
    elif got != "closed":
        # It sent nothing, since an instance had its key already.
        known = [each for desk in desks.values() for each in (*desk.arrived, *desk.answers)]
        if key_of(token) not in map(key_of, known) or (got != "sent" and got not in known):
            raise Violation("answer", f"{token} got {got}, which no instance gave")


def _check_stream(desk, clients):
    if [row[0] for row in desk.items] != list(range(1, len(desk.items) + 1)):
        raise Violation("stream", f"its offsets are not consecutive: {desk.items}")
    seen = clients.read[desk.key]
    if seen != (desk.items if desk.key in clients.ended else desk.items[: len(seen)]):
        raise Violation("stream", f"a reader got {seen}, but it holds {desk.items}")
    own = [payload for _, _, attempt, payload in desk.items if attempt is None]
    if own != [event.payload for event in desk.of(ev.StreamWritten)]:
        raise Violation("stream", f"the workflow's writes appear as {own}")
    by_attempt = defaultdict(list)
    for _, call, attempt, payload in desk.items:
        if attempt is not None:
            by_attempt[call, attempt].append(json.loads(payload))
    for (call, attempt), items in by_attempt.items():
        if items != [[items[0][0], n] for n in range(len(items))]:
            raise Violation("stream", f"attempt {attempt} of call {call} appears as {items}")
    ends = (seq for seq, e in desk.events if isinstance(e, ev.Closed | ev.Terminated))
    closed = next(ends)
    for seq, event in desk.events:
        if isinstance(event, ev.ActivityCompleted) and seq < closed:
            last = by_attempt.get(max((k for k in by_attempt if k[0] == event.call), default=None))
            if last != [[json.loads(event.result), n] for n in range(flows.ITEMS_PER_TALK)]:
                raise Violation("stream", f"call {event.call} completed, with {last} as its last")


def _count(desk, counts):
    counts[f"ended: {desk.status.state}"] += 1
    counts["reached: requests answered"] += len(desk.answers)
    counts["reached: requests with several callers"] += len(desk.of(ev.RequestRepeated))
    counts["reached: signals that came too late"] += len(desk.of(ev.SignalMissed))
    counts["reached: stream items"] += len(desk.items)
    counts["reached: items of a repeated attempt"] += sum((row[2] or 0) > 1 for row in desk.items)
    for run in desk.of(ev.RunCreated):
        counts["reached: requests carried into the next run"] += len(run.requests)
