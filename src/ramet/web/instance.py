"""The pages of one instance."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from ramet.client import overview as folding
from ramet.client.history import Event, events_of
from ramet.client.overview import Brief
from ramet.client.status import STEPS_QUERY, StepStatus, Stranded, read_instance_states, steps_of
from ramet.core.state.stranded import Remains, holdings
from ramet.core.states import State
from ramet.core.stored import events as ev
from ramet.core.stored.messages import Start
from ramet.core.values.payloads import to_data
from ramet.store import console, views
from ramet.store.driver import Transaction
from ramet.store.overview import briefs
from ramet.store.records import Chunk, decode_start
from ramet.store.requests import Target, gone
from ramet.store.views import Filter
from ramet.web import lists, timeline
from ramet.web.guards import HEADERS
from ramet.web.visit import Visit
from ramet.web.wording import as_json

_TREE_WIDTH = 10
_TREE_SIZE = 60
_MOST_STRANDED = 50
_HISTORY_PAGE = 100


@dataclass(frozen=True, slots=True)
class Subject:
    """What heads every page of an instance."""

    key: str
    brief: Brief
    start: Start
    details: console.Details
    ancestors: list[Brief]
    # Whether a newer instance has taken its id.
    replaced: bool

    @property
    def actions(self) -> list[str]:
        """The actions that make sense now. The store has the last word on each."""
        if self.brief.closed_at is not None:
            return [] if self.open_ancestor else ["undo"]
        paused = self.brief.state == "suspended"
        offered = {
            "signal": self.details.listening,
            "suspend": not paused,
            # It also frees suspended descendants, and work that kept killing its workers.
            "resume": paused or self.brief.blocked,
            "cancel": self.brief.state != "compensating",
            "terminate": True,
        }
        return [action for action, wanted in offered.items() if wanted]

    @property
    def open_ancestor(self) -> Brief | None:
        in_tree = self.ancestors[::-1][: self.key.count(".")]
        return next((above for above in in_tree if above.closed_at is None), None)


class Values(NamedTuple):
    # By heading: the input, the output, the memo, and each value that has been published.
    payloads: dict[str, Any]
    steps: list[StepStatus]


async def overview(visit: Visit) -> Response:
    target = await visit.target()
    subject = await visit.read(subject_of, target)
    tree = await visit.read(folding.read_tree, target.key, target.id, _TREE_WIDTH, _TREE_SIZE)
    stranded = await visit.read(_stranded, target.key) if subject.brief.stranded else []
    return visit.render(
        "overview.html",
        subject=subject,
        tree=tree,
        timeline=await visit.read(timeline.draw, target.key, tree, visit.now),
        values=await visit.read(_values, subject),
        stranded=stranded[:_MOST_STRANDED],
        more_stranded=len(stranded) > _MOST_STRANDED,
        done=visit.text("done"),
    )


async def children(visit: Visit) -> Response:
    target = await visit.target()
    state, text, before = visit.choice("state", State), visit.text("text"), visit.text("before")
    return visit.render(
        "children.html",
        subject=await visit.read(subject_of, target),
        tree=await visit.read(folding.read_tree, target.key, target.id, 0, 1),
        listing=await visit.read(lists.newest, Filter(target.key, state=state), text, before),
        filters={"state": state, "text": text},
        before=before,
    )


async def history(visit: Visit) -> Response:
    subject = await visit.read(subject_of, await visit.target())
    stored = await visit.read(console.extent, subject.key)
    # The event that opens the first run is not stored, and comes before those that are.
    extent = range(0 if stored.start <= 1 else stored.start, stored.stop)
    first = min(max(visit.number("from") or 0, extent.start), extent[-1])
    return visit.render(
        "history.html",
        subject=subject,
        events=await visit.read(_events, subject, first, _HISTORY_PAGE),
        extent=extent,
        size=_HISTORY_PAGE,
    )


async def value(visit: Visit) -> Response:
    """The whole of a payload or an event, which its page may have cut short."""
    subject = await visit.read(subject_of, await visit.target())
    if (seq := visit.number("seq")) is not None:
        found = [event.data for event in await visit.read(_events, subject, seq, 1)]
    else:
        payloads = (await visit.read(_values, subject)).payloads
        found = [data for name, data in payloads.items() if name == visit.text("name")]
    if not found:
        raise HTTPException(404, f"{subject.brief.id} has no such value.")
    body = as_json(found[0]).encode(errors="backslashreplace")
    return Response(body, 200, HEADERS, "application/json")


def subject_of(tx: Transaction, target: Target) -> Subject:
    rows, details = briefs(tx, [target.key]), console.details(tx, target.key)
    if not rows or details is None:
        raise gone(target)
    return Subject(
        target.key,
        folding.read_briefs(tx, rows)[0],
        decode_start(details.start, details.memo, details.input),
        details,
        folding.read_ancestors(tx, target.key),
        views.key_of(tx, target.id) != target.key,
    )


def _values(tx: Transaction, subject: Subject) -> Values:
    details, arguments = subject.details, subject.start.arguments
    if subject.brief.run > subject.start.run:
        opening = console.run_opening(tx, subject.key, subject.brief.run)
        if isinstance(opening, ev.RunCreated):
            arguments = opening.arguments
    published = json.loads(details.published or "{}")
    is_graph = published.pop(STEPS_QUERY, None) is not None
    rows = views.by_keys(tx, [subject.key] if is_graph else [])
    steps = [step for row in rows for step in steps_of(row) or ()]
    stored = {"Output": details.output, "Memo": details.memo}
    stored |= {f"Published: {name}": payload for name, payload in sorted(published.items())}
    payloads = {name: to_data(payload) for name, payload in stored.items() if payload is not None}
    return Values({"Input": arguments.to_data(), **payloads}, steps)


def _stranded(tx: Transaction, key: str) -> list[tuple[int, Stranded]]:
    """The first stranded effects, each with its instance's run; one too many if there are more.

    A status lists them all, which for a wide tree means reading every child's history.
    """
    most = _MOST_STRANDED + 1
    pending = [
        (id, run, msgspec.json.decode(stored, type=Remains))
        for id, run, stored in console.remains(tx, key, most)
    ]
    found: list[tuple[int, Stranded]] = []
    while pending and len(found) < most:
        id, run, remains = pending.pop(0)
        for effect in remains.effects[:most]:
            result = None if effect.result is None else to_data(effect.result)
            arguments = effect.arguments.to_data()
            found.append((run, Stranded(id, effect.activity, arguments, result, effect.reason)))
        unasked = dict(remains.children[:most])
        pending[:0] = [
            (child.start.id, child.run.run, holdings(child, unasked[child.key]))
            for child in read_instance_states(tx, list(unasked))
        ]
    return found[:most]


def _events(tx: Transaction, subject: Subject, first: int, count: int) -> list[Event]:
    chunks = console.chunks_from(tx, subject.key, first, count)
    # An event is named after its call, which may be on an earlier page.
    calls = [getattr(event, "call", first) for chunk in chunks for event in chunk.events]
    earlier = console.events_at(tx, subject.key, [call for call in calls if call < first])
    chunks[:0] = [Chunk(seq, at, [event]) for seq, at, event in earlier]
    events = events_of(subject.start, subject.start.run, chunks)
    return [event for event in events if event.seq >= first]
