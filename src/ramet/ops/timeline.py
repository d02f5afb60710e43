"""What an instance's history says was going on when: a track for it, and one for each call."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from ramet.core.failures import Failure, decode_failure
from ramet.core.policies import count
from ramet.core.stored import events as ev
from ramet.core.stored.events import Chunk
from ramet.ops.status import timestamp
from ramet.store import console, overview
from ramet.store.driver import Transaction
from ramet.store.records import decode_start
from ramet.store.requests import Target, gone

# `held` is an effect in place, until its undo begins. `unread` is a span whose end is in the part
# of a long history that was passed over.
SpanKind = Literal["forward", "undo", "failed", "cancelled", "wait", "held", "unread"]

# How many calls that began in the part passed over are looked up, because they go on after it.
_MOST_LOOKED_UP = 20
# A delay can be any number of seconds, but a `datetime` cannot pass the year 9999.
_LATEST = 2.5e11


@dataclass(slots=True)
class Span:
    kind: SpanKind
    start: datetime
    end: datetime | None = None


@dataclass(slots=True)
class Track:
    """What an instance, or one of its calls, was doing from moment to moment."""

    label: str
    spans: list[Span]
    # How it stands, in a word or two; empty if that is not known.
    outcome: str = ""
    # The `seq` of its first event and of its latest.
    first: int = 0
    last: int = 0
    has_undo: bool = False
    undoing: bool = False
    failures: int = 0
    failure: Failure | None = None
    retry_at: datetime | None = None
    # Whether some of its events may have been passed over.
    partial: bool = False


@dataclass(slots=True)
class Timeline:
    own: Track
    # By the `seq` of the event that made each call.
    calls: dict[int, Track] = field(default_factory=dict)
    # Whether the middle of the history was passed over.
    partial: bool = False


def timeline(tx: Transaction, target: Target, limit: int) -> Timeline:
    """From the first `limit` events and the last, since an unwind ends with the earliest calls."""
    count(limit, "limit", 2**31)
    key, row = target.key, next(iter(overview.short_rows(tx, [target.key])), None)
    if row is None:
        raise gone(target)
    tracks = Timeline(Track("", [Span("wait", timestamp(decode_start(row.start, None).at))]))
    extent = console.extent(tx, key)
    head = console.chunks_from(tx, key, extent.start, limit)
    seen = head[-1].seq + len(head[-1].events) if head else extent.stop
    tail = console.chunks_before(tx, key, extent.stop, min(limit, extent.stop - seen))
    tail = console.cut(tail, range(max(seen, extent.stop - limit), extent.stop))
    resumes = tail[0].seq if tail else seen
    tracks.partial = resumes > seen
    named = [
        call
        for chunk in tail
        for event in chunk.events
        if seen <= (call := getattr(event, "call", 0)) < resumes and not _about_child(event)
    ]
    wanted = list(dict.fromkeys(reversed(named)))[:_MOST_LOOKED_UP]
    middle = [Chunk(seq, at, [event]) for seq, at, event in console.events_at(tx, key, wanted)]
    _follow(tracks, head)
    if tracks.partial and row.cause is not None and not _stops_in(tail):
        # Its unwind began somewhere in the part that was passed over.
        _end(tracks.own, timestamp(head[-1].at))
        _begin(tracks.own, "unread", timestamp(head[-1].at))
        _begin(tracks.own, "undo", timestamp(tail[0].at))
    _follow(tracks, [*middle, *tail])
    for track in tracks.calls.values():
        track.partial = tracks.partial and track.first < resumes
        if tracks.partial and track.last < resumes and (_is_open(track) or track.has_undo):
            _end(track, timestamp(head[-1].at), "unread")
            track.outcome = ""
    return tracks


def _is_open(track: Track) -> bool:
    return track.spans[-1].end is None


def _begin(track: Track, kind: SpanKind, at: datetime) -> None:
    """If a span is still open, the event that ended it was passed over."""
    _end(track, at, "unread")
    track.spans.append(Span(kind, at))


def _end(track: Track, at: datetime, kind: SpanKind | None = None) -> None:
    if _is_open(track):
        span = track.spans[-1]
        span.end, span.kind = at, kind or span.kind


def _follow(tracks: Timeline, chunks: list[Chunk]) -> None:
    for first, seconds, events in chunks:
        at = timestamp(seconds)
        for seq, event in enumerate(events, first):
            _follow_run(tracks.own, at, event)
            _follow_calls(tracks.calls, seq, at, event)


def _stops_in(chunks: list[Chunk]) -> bool:
    stops = ev.RunEnded, ev.UnwindStarted, ev.Terminated
    return any(isinstance(event, stops) for chunk in chunks for event in chunk.events)


def _about_child(event: ev.Event) -> bool:
    return type(event).__name__.startswith("Child")


def _follow_run(track: Track, at: datetime, event: ev.Event) -> None:
    match event:
        case ev.RunStarted() if track.spans[-1].kind == "wait":
            _end(track, at)
            _begin(track, "forward", at)
        case ev.RunEnded(ending="continued"):
            pass
        case ev.RunEnded(ending="completed") | ev.Terminated():
            _end(track, at)
        case ev.RunEnded():
            _end(track, at)
            _begin(track, "undo", at)
        case ev.RunCreated() if not _is_open(track) or track.spans[-1].kind == "undo":
            _end(track, at)
            _begin(track, "wait", at)
        case ev.UnwindStarted(calls=None) if not _is_open(track) or track.spans[-1].kind != "undo":
            _begin(track, "undo", at)
        case ev.Closed():
            _end(track, at)
            if track.spans[-1].kind == "undo" and event.compensation == "none":
                track.spans.pop()


def _follow_calls(calls: dict[int, Track], seq: int, at: datetime, event: ev.Event) -> None:
    match event:
        case ev.ActivityScheduled():
            calls[seq] = Track(event.activity, [Span("forward", at)], "running", seq, seq)
            calls[seq].has_undo = event.undo is not None
        case ev.TimerStarted():
            calls[seq] = Track("timer", [Span("wait", at)], "waiting", seq, seq)
        case ev.SignalReceived():
            calls[seq] = Track(f"signal {event.name}", [Span("wait", at, at)], "received", seq, seq)
        case ev.RequestReceived():
            name = f"request {event.name}"
            calls[seq] = Track(name, [Span("wait", at, at)], "received", seq, seq)
        case ev.RunEnded() | ev.Terminated():
            for timer in calls.values():
                if timer.outcome == "waiting":
                    _end(timer, at)
                    timer.outcome = "cancelled"
        case _ if track := calls.get(getattr(event, "call", 0)):
            track.last = seq
            _follow_call(track, at, event)


def _follow_call(track: Track, at: datetime, event: ev.Event) -> None:
    if isinstance(event, ev.AttemptFailed | ev.ActivityFailed | ev.UndoFailed):
        _end(track, at, "failed")
        track.failures, track.failure = track.failures + 1, decode_failure(event.failure)
    match event:
        case ev.AttemptFailed():
            _begin(track, "wait", at)
            track.outcome, track.retry_at = (
                "retrying",
                timestamp(min(at.timestamp() + event.delay, _LATEST)),
            )
        case ev.AttemptWithdrawn():
            _end(track, at, "cancelled")
            track.outcome = "withdrawn"
        case ev.AttemptStarted():
            _end(track, at, "wait")
            _begin(track, "undo" if track.undoing else "forward", at)
            track.outcome, track.retry_at = "undoing" if track.undoing else "running", None
        case ev.UndoScheduled():
            if (since := track.spans[-1].end) is not None:
                track.spans.append(Span("held", since, at))
            _begin(track, "undo", at)
            track.outcome, track.undoing = "undoing", True
            track.failures, track.failure = 0, None
        case ev.CallCancelled() if track.outcome == "waiting":
            _end(track, at)
            track.outcome = "cancelled"
        case ev.ActivityCancelled():
            _end(track, at, "wait" if track.outcome == "retrying" else "cancelled")
            track.outcome = "cancelled"
        case _ if outcome := _OUTCOMES.get(type(event)):
            _end(track, at)
            track.outcome = outcome


_OUTCOMES: dict[type[ev.Event], str] = {
    ev.TimerFired: "fired",
    ev.ActivityCompleted: "done",
    ev.ActivityFailed: "failed",
    ev.UndoCompleted: "undone",
    ev.UndoFailed: "undo failed",
}
