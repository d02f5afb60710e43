"""The timeline of a tree: a bounded choice of its instances and their calls, on one axis."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ramet.client.overview import Branch, Brief
from ramet.store import console
from ramet.store.driver import Transaction
from ramet.web import tracks
from ramet.web.axis import Axis
from ramet.web.tracks import SpanKind, Track
from ramet.web.wording import counted


class _Allowance(NamedTuple):
    # Events read from each end of a history.
    reach: int
    calls: int


_OWN = _Allowance(1000, 30)
_DESCENDANT = _Allowance(100, 6)
_MOST_INSTANCES = 20
_MOST_CHILDREN = 6
_MOST_SPANS = 40
# In percent of the axis, so that what took no time can still be seen.
_LEAST_WIDTH = 0.5


class Bar(NamedTuple):
    kind: SpanKind
    x: float
    width: float
    start: float
    seconds: float
    open: bool


@dataclass(frozen=True, slots=True)
class Row:
    """An instance, one of its calls, or a note on what is left out."""

    depth: int
    instance: Brief
    track: Track | None = None
    is_call: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Timeline:
    rows: list[Row]
    axis: Axis
    end: float
    partial: bool

    @property
    def attempts(self) -> list[Row]:
        """The calls that have had a failed attempt."""
        return [row for row in self.rows if row.track and row.track.failures]

    def bars(self, track: Track) -> Iterator[Bar]:
        spans = _spans(track)
        if track.in_place and (since := spans[-1].end) is not None:
            spans = [*spans, tracks.Span("held", since)]
        for span in spans:
            end = self.end if span.end is None else span.end
            x, right = self.axis.place(span.start), self.axis.place(end)
            if span.kind in ("wait", "held") and right - x < _LEAST_WIDTH and len(spans) > 1:
                continue
            x, width = min(x, 100 - _LEAST_WIDTH), round(max(right - x, _LEAST_WIDTH), 2)
            yield Bar(span.kind, x, width, span.start, end - span.start, span.end is None)


def draw(tx: Transaction, key: str, tree: Branch, now: float) -> Timeline:
    read = {id(tree): tracks.read(tx, key, tree.instance, _OWN.reach)}
    for branch in _descendants(tree):
        brief = branch.instance
        if found := console.holder(tx, brief.id, brief.run):
            read[id(branch)] = tracks.read(tx, found, brief, _DESCENDANT.reach)
    rows = _rows(tree, read, 0)
    spans = [span for row in rows if row.track for span in _spans(row.track)]
    times = [span.start for span in spans] + [now if s.end is None else s.end for s in spans]
    return Timeline(rows, Axis(times), max(times), any(each.partial for each in read.values()))


def _descendants(tree: Branch) -> list[Branch]:
    """Level by level, so that the deepest are the ones left out."""
    chosen = [tree]
    for branch in chosen:
        room = min(_MOST_CHILDREN, _MOST_INSTANCES - len(chosen))
        chosen += sorted(branch.children, key=lambda child: _calm(child.instance))[:room]
    return chosen[1:]


def _calm(instance: Brief) -> tuple[bool, bool, bool]:
    troubled = instance.blocked or instance.stranded or instance.state in ("failed", "timed_out")
    return not troubled, instance.closed_at is not None, instance.state == "completed"


def _rows(branch: Branch, read: dict[int, tracks.Tracks], depth: int) -> list[Row]:
    brief, found = branch.instance, read[id(branch)]
    calls = _choose(list(found.calls.values()), (_DESCENDANT if depth else _OWN).calls)
    children = [child for child in branch.children if id(child) in read]
    groups = [[Row(depth + 1, brief, track, is_call=True)] for track in calls]
    groups += [_rows(child, read, depth + 1) for child in children]
    groups.sort(key=lambda group: group[0].track.spans[0].start if group[0].track else 0)
    rows = [Row(depth, brief, found.own), *(row for group in groups for row in group)]
    left_out = []
    if more := sum(branch.counts.values()) - len(children):
        left_out.append(counted(more, "more child", "more children"))
    if more := len(found.calls) - len(calls):
        left_out.append("more calls" if found.partial else counted(more, "more call"))
    if left_out:
        rows.append(Row(depth + 1, brief, note=" and ".join(left_out)))
    return rows


def _choose(calls: list[Track], most: int) -> list[Track]:
    """Those in trouble, then those under way, then the first and the last in turn."""

    def interest(place: int) -> tuple[bool, bool, bool, int]:
        track = calls[place]
        failing = track.outcome in ("retrying", "failed", "undo failed")
        return not failing, not track.open, not track.outcome, min(place, len(calls) - 1 - place)

    return [calls[place] for place in sorted(sorted(range(len(calls)), key=interest)[:most])]


def _spans(track: Track) -> list[tracks.Span]:
    """A call that has been retried very often shows its first attempts and its last."""
    spans, half = track.spans, _MOST_SPANS // 2
    if len(spans) <= _MOST_SPANS:
        return spans
    between = tracks.Span("unread", spans[half].start, spans[-half].start)
    return [*spans[:half], between, *spans[-half:]]
