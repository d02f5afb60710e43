"""What an instance's history says was going on when: a track for it, and one for each call."""

import math
from dataclasses import dataclass, field
from datetime import datetime
from operator import itemgetter
from typing import Literal

from ramet.core.failures import Failure, decode_failure
from ramet.core.policies import count
from ramet.core.stored import events as ev
from ramet.core.stored import messages as msg
from ramet.core.stored.events import Chunk
from ramet.core.stored.signal_state import decode_signal_state
from ramet.ops.status import timestamp
from ramet.store import console, overview, searching, views
from ramet.store.driver import Transaction
from ramet.store.records import decode_start
from ramet.store.requests import Target, gone

# `in_place` is an effect, until its undo begins. `unread` is a span whose end is in the part of a
# long history that was passed over.
SpanKind = Literal["forward", "undo", "failed", "cancelled", "wait", "in_place", "unread"]

# How many calls that began in the part passed over are looked up, because they go on after it.
_MOST_LOOKED_UP = 20
_MOST_UNREAD = 1000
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
class ChildTrack:
    """A child, as its parent's history has it."""

    id: str
    step: str
    # Its state; or "undoing", "undone" or "stranded", if it completed and has been unwound since.
    outcome: str = "running"


@dataclass(slots=True)
class Timeline:
    own: Track
    # By the `seq` of the event that made each call.
    calls: dict[int, Track] = field(default_factory=dict)
    # Whether the middle of the history was passed over.
    partial: bool = False
    # By the `seq` of the event that started each.
    children: dict[int, ChildTrack] = field(default_factory=dict)


def timeline(tx: Transaction, target: Target, limit: int, run: int | None) -> Timeline:
    run = None if run is None else count(run, "run", 2**62)
    tracks = tracks_of(tx, target.key, count(limit, "limit", 2**31), run)
    if tracks is None:
        raise gone(target)
    return tracks


def tracks_of(tx: Transaction, key: str, limit: int, run: int | None = None) -> Timeline | None:
    """From the first `limit` events and the last, since an unwind ends with the earliest calls."""
    row = next(iter(overview.short_rows(tx, [key])), None)
    if row is None:
        return None
    tracks = Timeline(Track("", [Span("wait", timestamp(decode_start(row.start, None).at))]))
    extent = whole = console.extent(tx, key)
    if run is not None:
        extent = searching.extent_of_run(tx, key, run, whole)
    head = console.chunks_from(tx, key, extent.start, min(limit, len(extent))) if extent else []
    if head and extent.start > whole.start:
        tracks.own.spans = [Span("wait", timestamp(head[0].at))]
    seen = head[-1].seq + len(head[-1].events) if head else extent.stop
    tail = console.chunks_before(tx, key, extent.stop, min(limit, extent.stop - seen))
    tail = console.cut(tail, range(max(seen, extent.stop - limit), extent.stop))
    resumes = tail[0].seq if tail else seen
    tracks.partial = resumes > seen
    named = [
        call
        for chunk in tail
        for event in chunk.events
        if seen <= (call := getattr(event, "call", 0) or 0) < resumes or 0 < call < extent.start
        if not _about_child(event)
    ]
    wanted = list(dict.fromkeys(reversed(named)))[:_MOST_LOOKED_UP]
    failures = _failures_in(tx, key, range(seen, resumes), head)
    wanted += [call for each in failures if (call := getattr(each.events[0], "call", 0)) >= seen]
    found = [Chunk(seq, at, [event]) for seq, at, event in console.events_at(tx, key, wanted)]
    middle = sorted([*(each for each in found if each.seq >= seen), *failures], key=itemgetter(0))
    # This run may undo the calls of earlier ones.
    _follow(tracks, [*(each for each in found if each.seq < extent.start), *head])
    if (
        tracks.partial
        and row.cause is not None
        and extent.stop == whole.stop
        and not _stops_in(tail)
    ):
        # Its unwind began somewhere in the part that was passed over.
        _end(tracks.own, timestamp(head[-1].at))
        _begin(tracks.own, "unread", timestamp(head[-1].at))
        _begin(tracks.own, "undo", timestamp(tail[0].at))
    _follow(tracks, [*middle, *tail])
    if extent.stop < whole.stop:
        _follow_later_runs(tx, key, tracks, range(extent.stop, whole.stop), limit)
    elif row.state == "suspended":
        _note_unread_outcomes(tx, key, tracks)
    _note_unread_signals(tx, key, tracks)
    for track in tracks.calls.values():
        track.partial = tracks.partial and track.first < resumes
        may_go_on = _is_open(track) or (track.has_undo and "failed" not in track.outcome)
        if tracks.partial and track.last < resumes and may_go_on:
            _end(track, timestamp(head[-1].at), "unread")
            track.outcome = ""
    return tracks


def _failures_in(tx: Transaction, key: str, passed_over: range, head: list[Chunk]) -> list[Chunk]:
    """What failed for good is drawn wherever in the history it is."""
    if not passed_over:
        return []
    # The last row of `head` may have been cut short.
    rows = range(head[-1].seq, passed_over.stop)
    found = searching.of_kinds(tx, key, (ev.ActivityFailed, ev.UndoFailed), _MOST_LOOKED_UP, rows)
    return [each for each in found if each.seq in passed_over]


def _follow_later_runs(
    tx: Transaction, key: str, tracks: Timeline, later: range, limit: int
) -> None:
    """Their last events may undo this run's calls."""
    if tracks.own.spans[-1].end is None:
        _end(tracks.own, timestamp(console.chunks_before(tx, key, later.start, 1)[-1].at))
    chunks = console.chunks_before(tx, key, later.stop, min(limit, len(later)))
    for first, at, events in console.cut(chunks, later):
        for seq, event in enumerate(events, first):
            if getattr(event, "call", None) is not None:
                _follow_calls(tracks.calls, seq, timestamp(at), event)
                _follow_children(tracks.children, seq, event)


def _note_unread_outcomes(tx: Transaction, key: str, tracks: Timeline) -> None:
    """An attempt that ends during a suspension is recorded only at the resume."""
    for at, message in console.unread(tx, key, _MOST_UNREAD):
        if isinstance(message, msg.Succeeded | msg.Failed):
            track = tracks.calls.get(message.call)
            if track is not None and track.outcome in ("running", "undoing"):
                _end(track, timestamp(at), "failed" if isinstance(message, msg.Failed) else None)
                track.outcome = "awaits resume"


def _note_unread_signals(tx: Transaction, key: str, tracks: Timeline) -> None:
    """No event says that a signal was read, but the instance's row says which have not been."""
    signals = [track for track in tracks.calls.values() if track.outcome == "arrived"]
    for row in views.by_keys(tx, [key]) if signals else ():
        unread = decode_signal_state(row.signals).unread
        for track in signals:
            if track.first >= unread.get(track.label.removeprefix("signal "), (0, math.inf))[1]:
                track.outcome = "unread"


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
            _follow_children(tracks.children, seq, event)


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


def _follow_children(children: dict[int, ChildTrack], seq: int, event: ev.Event) -> None:
    if isinstance(event, ev.ChildInitiated):
        children[seq] = ChildTrack(event.id, event.step)
    elif child := children.get(getattr(event, "call", 0)):
        match event:
            case ev.ChildRefused():
                child.outcome = "refused"
            case ev.ChildEnded():
                child.outcome = event.report.state
            case ev.ChildUndoRequested() if child.outcome in ("completed", "stranded"):
                child.outcome = "undoing"
            case ev.ChildUpdated() if child.outcome in ("completed", "undoing", "stranded"):
                if event.report.stranded:
                    child.outcome = "stranded"
                elif not event.report.busy:
                    child.outcome = "undone" if event.report.undone else "completed"


def _follow_calls(calls: dict[int, Track], seq: int, at: datetime, event: ev.Event) -> None:
    match event:
        case ev.ActivityScheduled():
            calls[seq] = Track(event.activity, [Span("forward", at)], "running", seq, seq)
            calls[seq].has_undo = event.undo is not None
        case ev.TimerStarted():
            calls[seq] = Track("timer", [Span("wait", at)], "waiting", seq, seq)
        case ev.SignalReceived():
            calls[seq] = Track(f"signal {event.name}", [Span("wait", at, at)], "arrived", seq, seq)
        case ev.RequestReceived():
            name = f"request {event.name}"
            calls[seq] = Track(name, [Span("wait", at, at)], "unanswered", seq, seq)
        case ev.SignalMissed():
            calls[seq] = Track(f"signal {event.name}", [Span("wait", at, at)], "too late", seq, seq)
        case ev.SignalPassedOver() if track := calls.get(event.signal):
            track.outcome = "passed over"
        case ev.RequestAnswered() if track := calls.get(event.request):
            track.outcome = "rejected" if event.rejected else "answered"
            track.spans[-1].end = at
        case ev.RunEnded() | ev.Terminated():
            for timer in calls.values():
                if timer.outcome == "waiting":
                    _end(timer, at)
                    timer.outcome = "cancelled"
        case _ if track := calls.get(getattr(event, "call", 0)):
            track.last = seq
            _follow_call(track, at, event)


def _follow_call(track: Track, at: datetime, event: ev.Event) -> None:
    if isinstance(event, ev.ActivityFailed) and track.outcome == "held":
        # The attempt was counted when it was held.
        _end(track, at)
    elif isinstance(event, ev.AttemptFailed | ev.ActivityFailed | ev.ActivityHeld | ev.UndoFailed):
        _end(track, at, "failed")
        track.failures, track.failure = track.failures + 1, decode_failure(event.failure)
    match event:
        case ev.AttemptFailed():
            _begin(track, "wait", at)
            track.outcome, track.retry_at = (
                "retrying",
                timestamp(min(at.timestamp() + event.delay, _LATEST)),
            )
        case ev.ActivityHeld():
            _begin(track, "wait", at)
            track.outcome, track.retry_at = "held", None
        case ev.AttemptWithdrawn():
            _end(track, at, "cancelled")
            track.outcome = "withdrawn"
        case ev.AttemptStarted():
            _end(track, at, "wait")
            _begin(track, "undo" if track.undoing else "forward", at)
            track.outcome, track.retry_at = "undoing" if track.undoing else "running", None
        case ev.UndoScheduled():
            if (since := track.spans[-1].end) is not None:
                track.spans.append(Span("in_place", since, at))
            _begin(track, "undo", at)
            track.outcome, track.undoing = "undoing", True
            track.failures, track.failure = 0, None
        case ev.CallCancelled() if track.outcome == "waiting":
            _end(track, at)
            track.outcome = "cancelled"
        case ev.ActivityCancelled():
            _end(track, at, "wait" if track.outcome in ("retrying", "held") else "cancelled")
            track.outcome = "cancelled"
        case _ if outcome := _OUTCOMES.get(type(event)):
            _end(track, at)
            track.outcome = outcome


_OUTCOMES: dict[type[ev.Event], str] = {
    ev.TimerFired: "fired",
    ev.ActivityCompleted: "done",
    ev.HoldResolved: "done",
    ev.ActivityFailed: "failed",
    ev.UndoCompleted: "undone",
    ev.UndoFailed: "undo failed",
}
