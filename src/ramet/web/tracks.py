"""What an instance's history says was going on when: a track for it, and one for each call."""

from dataclasses import dataclass, field
from typing import Literal

from ramet.client.overview import Brief
from ramet.core.failures import Failure, decode_failure
from ramet.core.stored import events as ev
from ramet.store import console
from ramet.store.driver import Transaction
from ramet.store.records import Chunk

# `unread` is a span whose end is in the part of a long history that was passed over.
SpanKind = Literal["forward", "undo", "failed", "cancelled", "wait", "held", "unread"]

# How many calls that began in the part passed over are looked up, because they go on after it.
_MOST_LOOKED_UP = 20


@dataclass(slots=True)
class Span:
    kind: SpanKind
    start: float
    end: float | None = None


@dataclass(slots=True)
class Track:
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
    retry_at: float | None = None
    # Whether some of its events may have been passed over.
    partial: bool = False

    @property
    def open(self) -> bool:
        return self.spans[-1].end is None

    @property
    def in_place(self) -> bool:
        """Whether it has an effect that is not being undone."""
        return self.has_undo and self.outcome in ("done", "undo failed")

    def begin(self, kind: SpanKind, at: float) -> None:
        """A span that is still open has ended unseen."""
        self.end(at, "unread")
        self.spans.append(Span(kind, at))

    def end(self, at: float, kind: SpanKind | None = None) -> None:
        if self.open:
            span = self.spans[-1]
            span.end, span.kind = at, kind or span.kind


@dataclass(slots=True)
class Tracks:
    own: Track
    calls: dict[int, Track] = field(default_factory=dict)
    # Whether the middle of the history was passed over.
    partial: bool = False


def read(tx: Transaction, key: str, instance: Brief, reach: int) -> Tracks:
    """From the first `reach` events and the last. An unwind ends with the calls that came first."""
    tracks = Tracks(Track("", [Span("wait", instance.created_at.timestamp())]))
    extent = console.extent(tx, key)
    head = console.chunks_from(tx, key, extent.start, reach)
    seen = head[-1].seq + len(head[-1].events) if head else extent.stop
    tail = console.chunks_before(tx, key, extent.stop, min(reach, extent.stop - seen))
    tail = console.cut(tail, range(max(seen, extent.stop - reach), extent.stop))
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
    if tracks.partial and instance.cause is not None and not _stops_in(tail):
        # Its unwind began somewhere in the part that was passed over.
        tracks.own.end(head[-1].at)
        tracks.own.begin("unread", head[-1].at)
        tracks.own.begin("undo", tail[0].at)
    _follow(tracks, [*middle, *tail])
    for track in tracks.calls.values():
        track.partial = tracks.partial and track.first < resumes
        if tracks.partial and track.last < resumes and (track.open or track.has_undo):
            track.end(head[-1].at, "unread")
            track.outcome = ""
    return tracks


def _follow(tracks: Tracks, chunks: list[Chunk]) -> None:
    for first, at, events in chunks:
        for seq, event in enumerate(events, first):
            _follow_run(tracks.own, at, event)
            _follow_calls(tracks.calls, seq, at, event)


def _stops_in(chunks: list[Chunk]) -> bool:
    stops = ev.RunEnded, ev.UnwindStarted, ev.Terminated
    return any(isinstance(event, stops) for chunk in chunks for event in chunk.events)


def _about_child(event: ev.Event) -> bool:
    return type(event).__name__.startswith("Child")


def _follow_run(track: Track, at: float, event: ev.Event) -> None:
    match event:
        case ev.RunStarted() if track.spans[-1].kind == "wait":
            track.end(at)
            track.begin("forward", at)
        case ev.RunEnded(ending="continued"):
            pass
        case ev.RunEnded(ending="completed") | ev.Terminated():
            track.end(at)
        case ev.RunEnded():
            track.end(at)
            track.begin("undo", at)
        case ev.RunCreated() if not track.open or track.spans[-1].kind == "undo":
            track.end(at)
            track.begin("wait", at)
        case ev.UnwindStarted(calls=None) if not track.open or track.spans[-1].kind != "undo":
            track.begin("undo", at)
        case ev.Closed():
            track.end(at)
            if track.spans[-1].kind == "undo" and event.compensation == "none":
                track.spans.pop()


def _follow_calls(calls: dict[int, Track], seq: int, at: float, event: ev.Event) -> None:
    match event:
        case ev.ActivityScheduled():
            calls[seq] = Track(event.activity, [Span("forward", at)], "running", seq, seq)
            calls[seq].has_undo = event.undo is not None
        case ev.TimerStarted():
            calls[seq] = Track("timer", [Span("wait", at)], "waiting", seq, seq)
        case ev.SignalReceived():
            calls[seq] = Track(f"signal {event.name}", [Span("wait", at, at)], "received", seq, seq)
        case ev.RunEnded() | ev.Terminated():
            for timer in calls.values():
                if timer.outcome == "waiting":
                    timer.end(at)
                    timer.outcome = "cancelled"
        case _ if track := calls.get(getattr(event, "call", 0)):
            track.last = seq
            _follow_call(track, at, event)


def _follow_call(track: Track, at: float, event: ev.Event) -> None:
    if isinstance(event, ev.AttemptFailed | ev.ActivityFailed | ev.UndoFailed):
        track.end(at, "failed")
        track.failures, track.failure = track.failures + 1, decode_failure(event.failure)
    match event:
        case ev.AttemptFailed():
            track.begin("wait", at)
            track.outcome, track.retry_at = "retrying", at + event.delay
        case ev.AttemptWithdrawn():
            track.end(at, "cancelled")
            track.outcome = "withdrawn"
        case ev.AttemptStarted():
            track.end(at, "wait")
            track.begin("undo" if track.undoing else "forward", at)
            track.outcome, track.retry_at = "undoing" if track.undoing else "running", None
        case ev.UndoScheduled():
            if (since := track.spans[-1].end) is not None:
                track.spans.append(Span("held", since, at))
            track.begin("undo", at)
            track.outcome, track.undoing = "undoing", True
            track.failures, track.failure = 0, None
        case ev.CallCancelled() if track.outcome == "waiting":
            track.end(at)
            track.outcome = "cancelled"
        case ev.ActivityCancelled():
            track.end(at, "wait" if track.outcome == "retrying" else "cancelled")
            track.outcome = "cancelled"
        case _ if outcome := _OUTCOMES.get(type(event)):
            track.end(at)
            track.outcome = outcome


_OUTCOMES: dict[type[ev.Event], str] = {
    ev.TimerFired: "fired",
    ev.ActivityCompleted: "done",
    ev.ActivityFailed: "failed",
    ev.UndoCompleted: "undone",
    ev.UndoFailed: "undo failed",
}
