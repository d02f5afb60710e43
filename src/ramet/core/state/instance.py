"""The state of one instance: all that follows from its history, with no need for its code.

`folding` changes it, one event at a time. `receiving`, `reconciling`, `unwinding` and `endings`
read it, and decide which events come next.
"""

import heapq
from collections import OrderedDict, deque
from itertools import pairwise
from typing import Literal, NamedTuple

from ramet.core.empty import EMPTY_DICT, EMPTY_LIST
from ramet.core.format_2 import is_older_run
from ramet.core.policies import OnError, Rules
from ramet.core.state.calls import STRANDED_HERE, ActivityCall, Call, ChildCall
from ramet.core.state.index import Index, Unwinding
from ramet.core.state.messages.signals import Signals, size_of
from ramet.core.state.outbox import Entry, Outbox
from ramet.core.states import Compensation, State
from ramet.core.stored.events import RUN_FORMAT, ChildName, Ending, OpenRequest, RunCreated
from ramet.core.stored.inbox import Report, Signalled, Start
from ramet.core.stored.lookahead import NOTHING_AHEAD, RewindMark
from ramet.core.stored.shared_values import SharedValues

# What an event adds to the size of a history, besides its payloads.
EVENT_SIZE = 64

# waiting: the run's code has not begun.
# running: the code has begun and not ended.
# ending: the code has ended. Work in flight is finishing, and may then be unwound.
Phase = Literal["waiting", "running", "ending", "closed"]


class Hold(NamedTuple):
    # The event that began it.
    seq: int
    at: float
    failure: str
    # For a hold of the code: see `CodeHeld`.
    step: int = 0
    rewind_to: int | None = None
    history_full: bool = False
    repeats: bool = False
    # For a held call: when its next automatic retry is due. For `result`, see `Failed.result`.
    retry_at: float | None = None
    result: str | None = None
    # Why a worker has refused the last result that an operator gave for the call.
    refusal: str | None = None


class OwnChildren:
    """What is known of the children that Ramet itself starts: for undos and for deferred calls."""

    __slots__ = ("counts", "is_creating", "last")

    def __init__(self) -> None:
        # By step, how many the current run has started.
        self.counts: dict[str, int] = {}
        # The latest child for deferred calls, and whether the next is being created.
        self.last: ChildName | None = None
        self.is_creating = False


class InstanceState:
    __slots__ = (
        "answers", "at", "calls", "calls_pending", "cancel", "cancelling", "cause",
        "checkpoint_seq", "closed_at", "cut_short", "ending", "failed_step", "failure",
        "has_closed", "has_place", "holds", "index", "input_seq", "irreversible", "is_undo",
        "kept_earlier", "kept_until_close", "key", "lookahead", "memo", "next_arguments",
        "next_version", "not_before", "outbox", "output", "own_children", "partial_unwinds",
        "passed_over", "paused", "permanent", "phase", "place", "request_queues", "requests",
        "requests_size", "retried_steps", "rewind_repeats", "rewinding", "rules", "run",
        "run_format", "run_seq", "seq", "shared", "shared_until", "signals", "size",
        "size_at_checkpoint", "size_at_run", "size_shared", "size_weighed", "start", "suspended_at",
        "terminated", "timers", "tree_terminated", "undone", "unread", "unread_size", "unwind",
        "version", "was_held", "watchers", "with_start", "worker_on_error",
    )  # fmt: skip

    def __init__(self, start: Start) -> None:
        self.start = start
        self.key = start.key
        self.is_undo = start.parent is not None and start.parent.undoes > 0
        self.index = Index()
        self.outbox = Outbox()

        # The next event's `seq`, the latest event's time, and the history's rough size in bytes.
        self.seq = 1
        self.at = start.at
        self.size = 0
        # The latest run whose opening event holds all that it carries over: see `RunCreated`.
        self.checkpoint_seq = self.size_at_checkpoint = 0

        # The current run.
        self.run = RunCreated(start.run, start.arguments, start.version, start.rules)
        self.run_seq = self.size_at_run = 0
        # How much of the run's size takes no room, since earlier values have the same content.
        # The worker works that out for each batch, and has done so up to `size_weighed`.
        self.size_shared = self.size_weighed = 0
        # See `RunStarted.format`.
        self.run_format = RUN_FORMAT
        self.version = start.version
        self.rules = start.rules
        self.phase: Phase = "waiting"
        self.not_before = start.at + start.delay
        # The `seq` of its request for a place under its limits, or 0; and whether that was granted.
        self.place = 0
        self.has_place = False
        # The code has made calls that are not in the history yet, so a replay will make them too.
        self.calls_pending = False
        self.lookahead = NOTHING_AHEAD
        self.memo = start.memo
        # What a graph has shared with its handlers, and the `seq` of the last such value.
        self.shared: SharedValues | None = None
        self.shared_until = 0
        # The unread signals by name, each with its `seq`. Running code takes them from here. If the
        # code is not replayed, they stay until `RunEnded` says how many were left unread.
        self.unread: dict[str, deque[tuple[int, Signalled]]] = EMPTY_DICT
        self.unread_size = 0
        # By `seq`, the unread signals that start the next instance if this instance closes first.
        self.with_start: dict[int, Signalled] = EMPTY_DICT
        self.signals: Signals | None = None
        # The `seq` that opened the run from whose input a retry would begin.
        self.input_seq = 0
        # By name: how many signals format 2 dropped in this run, and the `seq` of the last.
        self.passed_over: dict[str, tuple[int, int]] = EMPTY_DICT
        # The open requests by ticket, oldest first. Only an answer removes a request.
        self.requests: dict[str, OpenRequest] = EMPTY_DICT
        self.requests_size = 0
        # By name, the ticket and `seq` of each, so that a new run need not go through them all.
        # Unlike a dict, an OrderedDict finds its first entry at once after many were removed.
        self.request_queues: dict[str, OrderedDict[str, int]] = EMPTY_DICT
        # The key and call of each instance that awaits this one through `ramet.instance()`.
        self.watchers: list[tuple[str, int]] = EMPTY_LIST

        # How the run's code ended.
        self.ending: Ending | None = None
        self.output: str | None = None
        self.failure: str | None = None
        self.cause: str | None = None
        # Whether the failure is permanent, so that the run is not retried.
        self.permanent = False
        self.next_arguments = start.arguments
        # The version and rules of the next run, if the code has continued into another version.
        self.next_version: tuple[int, Rules] | None = None
        self.closed_at: float | None = None
        # It stays true when undo() or a parent's unwind opens the instance again.
        self.has_closed = False

        # What operators and the parent have asked for.
        self.cancel: str | None = None
        self.suspended_at: float | None = None
        # Seconds spent suspended so far.
        self.paused = 0.0
        self.terminated = self.tree_terminated = False

        # Its calls, by the `seq` of the event that made each.
        self.calls: dict[int, Call] = {}
        self.own_children: OwnChildren | None = None
        # When each timer or back-off is due, by `clock`.
        self.timers: dict[int, float] = EMPTY_DICT
        # Ids that the code has cancelled through `ramet.instance()`, and that are being looked up.
        self.cancelling: dict[str, None] = EMPTY_DICT

        # The setting of the worker that owns the instance now. It is not in the history.
        self.worker_on_error: OnError = "hold"
        # What waits for an operator, by call; the code's own hold is under `CODE`.
        self.holds: dict[int, Hold] = EMPTY_DICT
        self.was_held = False
        # An operator has failed a hold of the code, so errors up to this step are not held again.
        self.failed_step = -1
        # The steps that were held and tried again, and have not been held since.
        self.retried_steps: tuple[int, ...] = ()
        # The rewind that is undoing what it covers. No code runs meanwhile.
        self.rewinding: RewindMark | None = None
        # See `Report.irreversible`. `rewind_repeats` names an irreversible child in the rewind.
        self.irreversible = False
        self.rewind_repeats: str | None = None

        # The unwind of everything, and unwinds of only some calls by their `seq`.
        self.unwind: Unwinding | None = None
        self.partial_unwinds: dict[int, Unwinding] = EMPTY_DICT
        # `undone`: an undo has run in the tree. `cut_short`: an unwind was aborted or terminated.
        self.undone = self.cut_short = False
        # Earlier runs have kept effects, which are no longer among `calls`.
        self.kept_earlier = False
        # What it has kept becomes undoable again when it closes: see `Kept`.
        self.kept_until_close = False
        # The `seq` of the parent's latest request to unwind: see `Report.answers`.
        self.answers = 0

    def update_index(self, call: Call) -> None:
        """Call this after each change to a call. A call that no longer matters is forgotten."""
        groups = call.due_groups(self.terminated)
        if groups & STRANDED_HERE and not call.groups & STRANDED_HERE:
            self.outbox.note_stranded(call)
        self.index.regroup(call, groups)
        if not groups:
            del self.calls[call.seq]

    def new_entries(self) -> list[Entry]:
        """The events in the outbox, divided by run."""
        events, run = self.outbox.events, self.run.run
        first = self.seq - len(events)
        if self.run_seq <= first:
            return [Entry(first, run, events)] if events else []
        opened = [n for n, event in enumerate(events) if n and type(event) is RunCreated]
        spans = enumerate(pairwise([0, *opened, len(events)]), run - len(opened))
        return [Entry(first + start, run, events[start:end]) for run, (start, end) in spans]

    def all_signals(self) -> Signals:
        if self.signals is None:
            self.signals = Signals()
        return self.signals

    def all_own_children(self) -> OwnChildren:
        if self.own_children is None:
            self.own_children = OwnChildren()
        return self.own_children

    def add_signal(self, seq: int, signal: Signalled) -> None:
        signals = self.all_signals()
        self.unread = self.unread or {}
        self.unread.setdefault(signal.name, deque()).append((seq, signal))
        self.unread_size += size_of(signal)
        if signal.ticket is not None:
            signals.values[signal.ticket] = [signal.payload, *signal.corrections]
        if signal.start is not None:
            self.with_start = self.with_start or {}
            self.with_start[seq] = signal

    def take_signal(self, name: str, *, newest: bool = False) -> Signalled:
        """Read the oldest unread signal of this name; or drop the newest."""
        seq, signal = self.unread[name].pop() if newest else self.unread[name].popleft()
        signals = self.all_signals()
        if signal.ticket is not None:
            ticket, signal = signal.ticket, signals.with_corrections(signal)
            signals.values.pop(ticket, None)
        self.with_start.pop(seq, None)
        self.unread_size -= size_of(signal)
        if not self.unread[name]:
            del self.unread[name]
        if not newest and self.redelivers_signals:
            signals.read.add(seq, signal)
        return signal

    @property
    def redelivers_signals(self) -> bool:
        """Whether a retry would get the signals that have been read. `keep()` rules a retry out."""
        return self.rules.retry is not None and self.rules.retry.signals and not self.kept_earlier

    def add_request(self, request: OpenRequest) -> None:
        """A request that is there already is replaced, and keeps its place in the order."""
        if earlier := self.requests.get(request.ticket):
            self.requests_size -= len(earlier.payload) + EVENT_SIZE
        if not self.requests:
            self.requests, self.request_queues = {}, {}
        self.requests[request.ticket] = request
        self.requests_size += len(request.payload) + EVENT_SIZE
        self.request_queues.setdefault(request.name, OrderedDict())[request.ticket] = request.seq

    def remove_request(self, ticket: str) -> None:
        if request := self.requests.pop(ticket, None):
            self.requests_size -= len(request.payload) + EVENT_SIZE
            del self.request_queues[request.name][ticket]
            if not self.request_queues[request.name]:
                del self.request_queues[request.name]

    def forget(self, call: Call) -> None:
        self.index.regroup(call, 0)
        del self.calls[call.seq]

    def set_hold(self, call: int, hold: Hold | None) -> None:
        if hold is not None:
            self.holds = self.holds or {}
            self.holds[call], self.was_held = hold, True
        elif self.holds.pop(call, None) is None:
            return
        self.outbox.changed_holds = self.outbox.changed_holds or []
        self.outbox.changed_holds.append(call)

    @property
    def on_error(self) -> OnError | None:
        """Its own setting, or else its nearest ancestor's. `None` leaves it to the worker.

        A run that can be retried unwinds by default, since a hold would prevent the retry.
        """
        if self.is_undo:
            return "hold"
        retry, inherited = self.rules.retry, self.start.parent_on_error
        if retry is None:
            return self.rules.on_error or inherited
        # In older runs the parent or the worker decided. A past hold shows that they chose `hold`.
        was_decided = is_older_run(self.run_format) and (inherited or self.was_held)
        if retry.delay_after(self.run.attempt) is not None and not was_decided:
            inherited = "unwind"
        return self.rules.on_error or inherited

    def holds_errors(self, of_call: OnError | None = None) -> bool:
        """Whether an unexpected error is held. For a call's error, pass its `on_error`."""
        return self.is_undo or (of_call or self.on_error or self.worker_on_error) == "hold"

    @property
    def unwinds_for_retry(self) -> bool:
        """Whether errors unwind only so that it or an ancestor can be retried."""
        start = self.start
        chosen = self.rules.on_error or (None if start.unwinds_for_retry else start.parent_on_error)
        return self.on_error == "unwind" and chosen != "unwind"

    def holds_unrepeatable(self, of_call: OnError | None) -> bool:
        """Whether a call is held that may have acted and must not be repeated, as a retry would."""
        return self.holds_errors(of_call) or (of_call is None and self.unwinds_for_retry)

    def holds_failure(self, call: ActivityCall, *, unknown: bool) -> bool:
        if call.event.at_most_once and unknown:
            return self.holds_unrepeatable(call.event.on_error)
        return self.holds_errors(call.event.on_error)

    @property
    def clock(self) -> float:
        """The time, less what has been spent suspended."""
        return self.at - self.paused

    def set_timer(self, seq: int, delay: float) -> None:
        self.timers, self.index.timer_heap = self.timers or {}, self.index.timer_heap or []
        due = self.timers[seq] = self.clock + delay
        heapq.heappush(self.index.timer_heap, (due, seq))
        if len(self.index.timer_heap) > 2 * len(self.timers) + 64:
            self.index.timer_heap = sorted((due, seq) for seq, due in self.timers.items())

    def next_timer(self) -> tuple[float, int] | None:
        """The real time at which the next timer is due, and its `seq`."""
        heap = self.index.timer_heap
        while heap:
            due, seq = heap[0]
            if self.timers.get(seq) == due:
                return due + self.paused, seq
            heapq.heappop(heap)
        return None

    @property
    def deadline(self) -> float | None:
        if self.rules.timeout is None or self.suspended or not self.going_on:
            return None
        return self.start.at + self.start.delay + self.rules.timeout + self.paused

    @property
    def awaits_place(self) -> bool:
        return bool(self.place) and not self.has_place and self.phase == "waiting"

    @property
    def suspended(self) -> bool:
        return self.suspended_at is not None

    @property
    def going_on(self) -> bool:
        """Whether its code is running, or is about to."""
        return self.ending is None or self.ending == "continued"

    @property
    def may_retry(self) -> bool:
        return self.retry_is_due and not self.index.stranded

    @property
    def retry_is_due(self) -> bool:
        """Whether the run has failed and is due for a retry. `may_retry` also checks effects."""
        retry = self.rules.retry
        return (
            retry is not None
            and self.ending == "failed"
            and not (self.permanent or self.has_closed or self.has_kept)
            and self.cancel is None
            and retry.delay_after(self.run.attempt) is not None
        )

    @property
    def listening(self) -> bool:
        """Whether any code could still receive a signal."""
        return self.going_on or self.may_retry

    @property
    def termination_reason(self) -> str | None:
        """After a terminate, the reason to give for the instance's stranded effects."""
        return f"{self.start.id} was terminated" if self.terminated else None

    @property
    def has_kept(self) -> bool:
        return self.kept_earlier or bool(self.index.kept)

    @property
    def is_completed_undo(self) -> bool:
        """Such an instance has undone an effect, so nothing may undo its own effects."""
        return self.is_undo and self.ending == "completed"

    @property
    def has_effects(self) -> bool:
        """Whether undo() would find anything to undo in its tree, what is stranded aside."""
        return bool(self.index.undoable or self.has_kept) and not self.is_completed_undo

    @property
    def descendants_are_open(self) -> bool:
        """Whether descendants have still to close, as they may after a terminate."""
        index = self.index
        return bool(index.open_children) or any(
            isinstance(self.calls[seq], ChildCall)
            for members in (index.in_flight, index.undoing)
            for seq in members
        )

    @property
    def state(self) -> State:
        if self.suspended_at is not None:
            return "suspended"
        if self.ending is None:
            return "pending" if self.phase == "waiting" else "running"
        if self.ending == "continued":
            return "running"
        if self.phase == "closed":
            return self.ending
        return "running" if self.ending == "completed" and not self.has_closed else "compensating"

    @property
    def compensation(self) -> Compensation:
        if self.index.stranded or (self.terminated and self.descendants_are_open):
            return "failed" if self.cut_short else "partial"
        if self.is_unwinding:
            return "in_progress"
        return "completed" if self.undone else "none"

    @property
    def is_unwinding(self) -> bool:
        return bool(self.unwind or self.partial_unwinds or self.index.undoing)

    def report(self) -> Report:
        assert self.ending is not None and self.ending != "continued"
        return Report(
            self.ending,
            self.seq,
            self.output,
            self.failure,
            self.compensation,
            has_effects=bool(self.index.undoable),
            kept=self.has_kept,
            stranded=bool(self.index.stranded),
            undone=self.undone,
            busy=self.terminated and self.descendants_are_open,
            answers=self.answers,
            # A rewind that goes on does not repeat an undo.
            irreversible=self.irreversible and not self.is_undo,
            deferred=bool(self.index.deferred) and self.ending == "completed",
            reopened=bool(self.index.reopened),
        )
