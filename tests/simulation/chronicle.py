"""What has been committed, as the checks see it.

It reads the events by itself and shares no logic with the core, so that one mistake cannot be in
both. It also remembers what a purge has removed.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from ramet.core.stored import events as ev
from tests.simulation.world import Violation, name_of


@dataclass(eq=False)
class Call:
    instance: "Instance"
    seq: int
    token: str
    is_child: bool = False
    has_undo: bool = False
    if_failed: bool = False
    transactional: bool = False
    attached: bool = True
    child: "Instance | None" = None
    started: bool = False
    refused: bool = False
    # The `seq` of the attempt that may run now, if any, and the one at which the call first ended.
    serial: int = 0
    ended: int = 0
    failures: int = 0
    # An attempt that was out when an operator's retry began the count again.
    retried_during: int = 0
    succeeded: bool = False
    undone: bool = False
    # A person has undone it, which a terminate can ask for even in a completed child.
    resolved: bool = False
    dropped: bool = False
    # A child that was open when its parent continued as new.
    carried: bool = False
    walked: bool = False
    rewound: bool = False
    # The engine has declined to run it again in order to learn its result.
    too_old: bool = False
    kept: bool = False
    # The commit at which the engine last gave up on undoing it.
    given_up: int = 0
    # The engine has had reason not to know whether its effect exists.
    doubtful: bool = False

    def __str__(self):
        return f"{name_of(self.token)} of {self.instance.id}"


@dataclass(eq=False)
class Walk:
    """An unwind: of `members`, or of every call."""

    commit: int
    members: tuple[int, ...] | None = None
    force: bool = False
    spare: str = "nothing"

    @property
    def is_partial(self):
        return self.members is not None or self.spare == "unstranded"

    def reaches_kept(self, call):
        """A child that was kept may still have something stranded."""
        return self.force and (self.spare == "nothing" or call.is_child)

    def covers(self, call):
        return self.members is None or call.seq in self.members


@dataclass(eq=False)
class Instance:
    key: str
    id: str
    # The call that started it.
    origin: Call | None = None
    summary: Any = None
    seq: int = 1
    calls: dict[int, Call] = field(default_factory=dict)
    walks: dict[int, Walk] = field(default_factory=dict)
    signals: list[str] = field(default_factory=list)
    kinds: set[type] = field(default_factory=set)
    # The kinds of request that a client was told would count.
    requests: set[str] = field(default_factory=set)
    suspended: bool = False
    # The point of the rewind that is under way.
    rewinding_to: int = 0
    terminated: bool = False
    retried: bool = False
    # The commit at which it was last terminated, or an unwind of it was aborted.
    cut_short: int = 0
    swept_until: int = 0
    removed: bool = False
    # A purge has begun on it or above it, which frees its id.
    purged: bool = False

    @property
    def closed(self):
        return self.summary is not None and self.summary.closed_at is not None

    @property
    def claims(self):
        """What the code of a completed instance says that it holds."""
        completed = self.closed and self.summary.state == "completed"
        return json.loads(self.summary.output)["claims"] if completed else {}

    def tree(self):
        yield self
        for call in self.calls.values():
            if call.child is not None and call.attached:
                yield from call.child.tree()

    def undoable(self):
        """The activity calls in its tree that have an undo."""
        return [call for each in self.tree() for call in each.calls.values() if call.has_undo]


@dataclass
class Commit:
    """What one commit did that the checks look at."""

    events: list[tuple[Instance, ev.Event]] = field(default_factory=list)
    seqs: list[int] = field(default_factory=list)
    # Each undo that it started, and the unwinds that could have asked for that.
    undos: list[tuple[Call, list[Walk]]] = field(default_factory=list)
    created: list[Instance] = field(default_factory=list)
    changed: list[Instance] = field(default_factory=list)


class Chronicle:
    def __init__(self):
        self.instances = {}
        self.calls = {}
        self.commits = 0
        self._batches = set()
        # By id, the last child whose parent chose that id.
        self._last_named = {}

    def add_root(self, start):
        self.instances[start.key] = Instance(start.key, start.id)

    def doubt_all(self):
        """A lease has ended, so any attempt that is out may have been lost."""
        for call in self.calls.values():
            call.doubtful |= bool(call.serial)

    def _check_reuse(self, start):
        """An id whose instance has been swept is as taken as it was before."""
        last, self._last_named[start.id] = self._last_named.get(start.id), self.instances[start.key]
        if last is None or not last.removed or last.purged or start.retried:
            return
        state = last.summary.state
        if start.id_reuse == "never" or (start.id_reuse, state) == ("if_failed", "completed"):
            raise Violation("ids", f"{start.id} ended {state}, was swept, and has run again")

    def add(self, batch):
        if (batch.worker, batch.number) in self._batches:
            raise Violation("one commit", f"batch {batch.number} was applied twice")
        self._batches.add((batch.worker, batch.number))
        self.commits += 1
        commit = Commit()
        for start, summary, _ in batch.created:
            if start.key in self.instances:
                raise Violation("one child", f"{start.id} was created twice")
            self.instances[start.key] = Instance(start.key, start.id, summary=summary)
            commit.created.append(self.instances[start.key])
            if start.named:
                self._check_reuse(start)
        for start, _, entry in batch.history:
            instance = self.instances[start.key]
            if entry.seq != instance.seq:
                raise Violation("history", f"{start.id} went from {instance.seq} to {entry.seq}")
            for event in entry.events:
                self._read(instance, event, commit)
                instance.seq += 1
        for start, _, _ in batch.created:
            child = self.instances[start.key]
            child.origin = self.instances[start.parent.key].calls.get(start.parent.call)
            if child.origin is None or child.origin.child is not None:
                raise Violation("one child", f"{start.id} has no start of its own")
            child.origin.child = child
        for key, summary in batch.updated:
            self.instances[key].summary = summary
            commit.changed.append(self.instances[key])
        commit.changed += commit.created
        return commit

    def _read(self, instance, event, commit):
        commit.events.append((instance, event))
        commit.seqs.append(instance.seq)
        instance.kinds.add(type(event))
        call = instance.calls.get(getattr(event, "call", None))
        if call is None or isinstance(event, ev.UnwindEnded):
            self._read_of_instance(instance, event)
        else:
            self._read_of_call(call, event, commit)

    def _read_of_instance(self, instance, event):
        calls, seq = instance.calls.values(), instance.seq
        match event:
            case ev.ActivityScheduled():
                call = self._add_call(instance, event)
                call.serial, call.has_undo = seq, event.undo is not None
                call.transactional = event.transactional
                call.if_failed = call.has_undo and event.undo.if_failed
            case ev.ChildInitiated():
                call = self._add_call(instance, event)
                call.is_child, call.attached = True, event.parent_close != "abandon"
            case ev.Kept():
                for call in calls:
                    call.kept |= call.succeeded and not (call.dropped or call.walked)
            case ev.RunCreated():
                instance.retried |= event.retried_until == seq
                instance.rewinding_to = 0
            case ev.RunEnded(ending="completed" | "continued"):
                for call in calls:
                    carried = call.is_child and event.ending == "continued"
                    call.dropped |= not (call.ended or carried)
                    call.carried |= carried and not call.ended
            case ev.RunEnded():
                instance.walks[seq] = Walk(self.commits)
            case ev.UnwindStarted(calls=None, spare="unstranded") if not instance.terminated:
                instance.walks[seq] = Walk(self.commits, None, True, event.spare)
            case ev.UnwindStarted(calls=None):
                # It takes the place of another unwind of everything, but not of a partial one.
                partial = {at: walk for at, walk in instance.walks.items() if walk.is_partial}
                if event.force or partial == instance.walks:
                    spare = "nothing" if event.spare == "nothing" else "kept"
                    instance.walks = {**partial, seq: Walk(self.commits, None, event.force, spare)}
                instance.terminated &= not event.force
            case ev.UnwindStarted():
                instance.walks[seq] = Walk(self.commits, event.calls, event.force)
                for call in calls:
                    call.walked |= call.seq in event.calls
            case ev.Rewound():
                covered = [call for call in calls if call.seq >= event.to]
                instance.walks[seq] = Walk(self.commits, tuple(call.seq for call in covered))
                instance.rewinding_to = event.to
                for call in covered:
                    call.walked = call.rewound = True
            case ev.StrandedResolved():
                for each in map(instance.calls.get, event.calls):
                    each.undone = each.resolved = True
            case ev.RewindEnded():
                instance.rewinding_to = 0
            case ev.HoldRetried() if instance.rewinding_to:
                covered = tuple(call.seq for call in calls if call.seq >= instance.rewinding_to)
                instance.walks[seq] = Walk(self.commits, covered, True, "unstranded")
            case ev.UnwindEnded():
                del instance.walks[event.call]
                if event.aborted:
                    instance.cut_short = self.commits
            case ev.Terminated():
                instance.walks, instance.cut_short, instance.suspended = {}, self.commits, False
                instance.terminated = True
            case ev.Suspended() | ev.Resumed():
                instance.suspended = isinstance(event, ev.Suspended)
            case ev.SignalReceived():
                instance.signals.append(json.loads(event.payload))
        if isinstance(event, ev.ActivityScheduled | ev.ChildInitiated | ev.TimerFired):
            _check_awake(instance, event)

    def _add_call(self, instance, event):
        token = json.loads(event.arguments.positional[0])
        if token in self.calls:
            raise Violation("once", f"the call {self.calls[token]} was recorded twice")
        call = self.calls[token] = instance.calls[instance.seq] = Call(
            instance, instance.seq, token
        )
        return call

    def _read_of_call(self, call, event, commit):
        instance = call.instance
        match event:
            case ev.CallCancelled():
                if event.dropped and not call.walked:
                    call.dropped, call.kept = True, False
            case ev.AttemptStarted():
                _check_awake(instance, event)
                call.serial = instance.seq
            case ev.AttemptFailed():
                call.serial, call.failures = 0, call.failures + 1
            case ev.CheckStarted():
                call.serial = instance.seq
            case ev.AttemptWithdrawn() | ev.CheckEnded() | ev.HoldEnded():
                call.serial = 0
            case ev.ActivityHeld():
                call.serial, call.failures = 0, call.failures + 1
            case ev.HoldRetried():
                call.failures, call.retried_during = 0, call.serial
            case ev.ActivityCompleted() | ev.ChildEnded():
                call.serial, call.ended = 0, call.ended or instance.seq
                call.succeeded = isinstance(event, ev.ActivityCompleted | ev.ChildCompleted)
            case ev.ActivityFailed() | ev.ActivityCancelled():
                call.serial, call.ended = 0, call.ended or instance.seq
                call.failures += isinstance(event, ev.ActivityFailed)
                call.too_old = getattr(event, "too_old", False)
                if call.transactional and event.unknown and ev.Terminated not in instance.kinds:
                    raise Violation("transactions", f"{call} ended with its outcome unknown")
                if not call.if_failed:
                    call.given_up = self.commits
            case ev.UndoScheduled() | ev.ChildUndoRequested():
                _check_awake(instance, event)
                if not call.is_child:
                    call.serial, call.failures = instance.seq, 0
                commit.undos.append((call, [w for w in instance.walks.values() if w.covers(call)]))
            case ev.UndoCompleted():
                call.serial, call.undone = 0, True
            case ev.UndoFailed():
                # One that was kept, until undo() reached it, is now stranded like any other.
                call.serial, call.given_up, call.kept = 0, self.commits, False
            case ev.ChildStarted() | ev.ChildRefused():
                if call.started or call.refused:
                    raise Violation("one child", f"the start of {call} was answered twice")
                call.started = isinstance(event, ev.ChildStarted)
                call.refused = not call.started


def _check_awake(instance, event):
    if instance.suspended:
        raise Violation("suspension", f"{instance.id} is suspended, but recorded {event}")
