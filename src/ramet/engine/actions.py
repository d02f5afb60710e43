"""Carrying out what instances ask for: attempts, messages, new children and look-ups."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from ramet.core.format_2 import is_older_run
from ramet.core.machine import BYTES_PER_UNIT, Machine
from ramet.core.state import reconciling
from ramet.core.state.reuse import IdOwner, can_adopt, other_arguments, refusal
from ramet.core.stored import inbox as msg
from ramet.core.stored.actions import (
    Answer,
    Append,
    ChangePlace,
    Find,
    FreeKey,
    Revoke,
    Send,
    Spawn,
    Task,
)
from ramet.core.stored.routes import ANY_QUEUE
from ramet.core.stored.traits import TRAITS
from ramet.core.values.signatures import Signature
from ramet.engine import encryption, limits, releasing
from ramet.engine.attempts import Attempt, Delayed, PutOff, Unfit
from ramet.engine.cached import CachedInstance, IncomingMessage
from ramet.engine.messages import sending
from ramet.engine.tick import Tick
from ramet.store.db.database import Store
from ramet.store.format.records import OutgoingMessage, pending
from ramet.store.instances import creating, kept_ids

# Past this many open children, a parent's next ones wait for a worker that has slots free.
_WIDE = 16


def carry_out(tick: Tick, cached: CachedInstance) -> bool:
    """Empty an instance's outbox of actions. Returns whether that has added to its history."""
    instance, parts = cached.machine.instance, tick.parts
    seq = instance.seq
    actions, instance.outbox.actions = instance.outbox.actions, []
    for action in actions:
        if type(action) is Task:
            attempt = Attempt(action, parts.lease, tick.now)
            parts.attempts.add(attempt)
            tick.new_attempts.append(attempt)
        elif type(action) is Send:
            _send(tick, cached.key, action)
        elif type(action) is Revoke:
            _revoke(tick, cached.key, action)
        elif type(action) is Spawn and _id_is_surely_free(tick, action):
            _create_child(tick, cached, action.call, action.start)
        elif type(action) is ChangePlace:
            limits.change_place(tick.batch, instance.start, action)
        elif isinstance(action, Spawn | Find):
            cached.lookups = cached.lookups or deque()
            cached.lookups.append(action)
            parts.cache.note_lookups(cached)
        elif isinstance(action, Answer | Append | FreeKey):
            sending.store_row(tick, cached.key, action)
    return instance.seq != seq


# Attempts.


def deliver_outcomes(tick: Tick) -> None:
    """Pass each finished attempt's outcome to its instance, in memory or through the inbox."""
    parts, later = tick.parts, []
    local = parts.tuning.local_delivery
    for attempt in parts.attempts.take_done():
        task, outcome = attempt.task, attempt.outcome
        assert outcome is not None
        if isinstance(outcome, PutOff):
            if type(outcome) is Unfit:
                parts.poller.note_unfit(task.route)
            elif type(outcome) is Delayed:
                limits.pause(tick.batch, task, outcome.seconds)
            if not attempt.revoke:
                releasing.hand_over(tick, attempt)
                continue
            outcome = attempt.outcome = msg.Returned(
                task.call, task.serial, task.repeat, has_checkpoint=outcome.has_checkpoint
            )
        incoming = IncomingMessage(outcome, tick.now, None, attempt)
        if local and parts.cache.deliver(task.key, incoming):
            continue
        if tick.room > 0 or not attempt.stored:
            tick.leave_in_inbox(task.key, incoming)
        else:
            later.append(attempt)
    parts.attempts.give_back(later)


def _revoke(tick: Tick, key: str, revoke: Revoke) -> None:
    attempts = tick.parts.attempts
    attempt = attempts.find(key, revoke.serial)
    # One that this batch hands over counts as stored: its row is written first.
    if attempt is None or attempt.stored or isinstance(attempt.outcome, PutOff):
        tick.batch.revocations.append((key, revoke.serial, revoke.level))
    if attempt is not None:
        tick.revoked.append((attempt, attempt.revoke))
        was_queued = attempt.stage == "queued"
        attempts.revoke(attempt, revoke.level)
        if was_queued:
            deliver_outcomes(tick)


# Messages.


def _send(tick: Tick, sender: str, send: Send) -> None:
    cache = tick.parts.cache
    in_memory = (
        tick.delivers_locally
        and send.key not in cache.with_inbox_rows
        and not TRAITS[type(send.message)].ordered
    )
    if in_memory and (target := cache.deliver(send.key, IncomingMessage(send.message, tick.now))):
        tick.addressed[send.key] = target
        return
    cache.note_inbox_row(send.key)
    tick.batch.messages.append(
        OutgoingMessage(
            send.key, send.message, tick.now, sender, send.bounce, send.only_if_listening
        )
    )


# Children and ids.


def _id_is_surely_free(tick: Tick, spawn: Spawn) -> bool:
    """A generated id is almost never taken, and the commit finds out if it is."""
    id = spawn.start.id
    known = id in tick.taken_ids or id in tick.new_ids or id in tick.parts.locked.ids
    return not (spawn.start.named or spawn.start.retried or known)


def _create_child(tick: Tick, parent: CachedInstance, call: int, start: msg.Start) -> None:
    parts, route = tick.parts, start.route
    tick.new_ids.add(start.id)
    if start.memo is not None:
        tick.effort -= len(start.memo) // BYTES_PER_UNIT
    crowded = parts.cache.is_full or (
        route in parts.poller.shared_routes
        and len(tick.new_attempts) + len(parts.cache.ready)
        >= parts.attempts.free_slots - tick.slots_promised
    )
    if tick.delivers_locally and route in parts.subscriptions and not (crowded or start.delay):
        child = CachedInstance(Machine(start, parts.catalogue), None, tick.now)
        parts.cache.add(child)
        tick.touched[child.key] = tick.not_begun[child.key] = child
    else:
        overflow = crowded and len(parent.machine.instance.index.open_children) >= _WIDE
        tick.batch.created.append((start, pending(start), int(overflow)))
    reconciling.child_started(parent.machine.instance, call, start)


class _PastIds(NamedTuple):
    # By id, the removed instances for which ids are kept.
    kept: dict[str, IdOwner]
    # By key, the starts of the open children that a retry may adopt.
    starts: dict[str, msg.Start | None]


def _look_up_past(store: Store, starts: list[msg.Start], by_id: dict[str, IdOwner]) -> _PastIds:
    """This comes after the read of `by_id`, since a sweep may remove an instance in between."""
    named = [start.id for start in starts if start.named]
    adoptable = [by_id[s.id].key for s in starts if s.id in by_id and can_adopt(s, by_id[s.id])]
    return _PastIds(
        store.read(kept_ids.find, named) if named else {},
        {key: store.read(creating.start_of, key) for key in adoptable},
    )


def look_up_ids(tick: Tick) -> bool:
    """Answer the requests that need an id or a key looked up. Returns whether any was."""
    store, cache = tick.parts.store, tick.parts.cache
    if tick.is_head_start or not cache.awaiting_lookup:
        return False
    waiting = list(cache.awaiting_lookup)[: tick.most_instances]
    requests = [request for cached in waiting for request in cached.lookups]
    by_id = store.read(creating.id_owners, sorted({request.id for request in requests}))
    keys = {request.key for request in requests if isinstance(request, Find) and request.key}
    by_key = store.read(creating.id_owners_by_key, sorted(keys))
    past = _look_up_past(store, [each.start for each in requests if isinstance(each, Spawn)], by_id)
    found = sending.look_up(store, waiting, by_id, by_key)
    # The database knows nothing of this tick, so what it has touched is looked up in the next.
    stale, answered, room = set(tick.touched), False, tick.room
    for cached in waiting:
        instance = cached.machine.instance
        locked: list[Spawn | Find] = []
        while cached.lookups and room > 0:
            request = cached.lookups[0]
            if request.id in tick.parts.locked.ids and (locked or isinstance(request, Spawn)):
                locked.append(cached.lookups.popleft())
                continue
            by_its_key = isinstance(request, Find) and request.key
            owner = by_key.get(by_its_key) if by_its_key else by_id.get(request.id)
            if request.id in tick.new_ids or (owner is not None and owner.key in stale):
                break
            instance.at = max(instance.at, tick.now)
            tick.touched[cached.key] = cached
            if answer := found.get((cached.key, request.call)):
                encryption.block_if_sealed(store.sealer, cached, answer.reply)
            cached.lookups.popleft()
            if isinstance(request, Find) and owner and sending.needs_look_up(request):
                size = instance.size
                sending.send(tick, instance, request, owner, found[cached.key, request.call])
                room -= instance.size - size
            else:
                _answer(tick, cached, request, owner, past)
            carry_out(tick, cached)
            cache.ready.add(cached)
            tick.effort -= 1
            if isinstance(request, Spawn):
                room -= request.start.arguments.size() + len(request.start.memo or "")
            answered = True
        cache.set_lookups_aside(cached, locked)
    tick.room = min(tick.room, room)
    return answered


def _answer(
    tick: Tick, cached: CachedInstance, request: Spawn | Find, owner: IdOwner | None, past: _PastIds
) -> None:
    instance = cached.machine.instance
    if isinstance(request, Find):
        reconciling.instance_found(instance, request.call, owner)
        return
    start, call = request.start, request.call
    kept = past.kept.get(start.id) if start.named else None
    owner = owner or kept
    if owner is None:
        _create_child(tick, cached, call, start)
    elif can_adopt(start, owner) and owner.key not in instance.index.abandoned:
        # Runs that formats 1 and 2 began adopt a child whatever its arguments are.
        earlier = past.starts.get(owner.key) if not is_older_run(instance.run_format) else None
        signature = _signature(tick, start)
        if earlier and (difference := signature.difference(start.arguments, earlier.arguments)):
            reconciling.child_refused(instance, call, other_arguments(start, difference))
        else:
            reconciling.child_adopted(instance, call, owner.key, owner.run)
    elif reason := refusal(start, owner):
        reconciling.child_refused(instance, call, reason)
    else:
        if not owner.removed:
            tick.batch.retired.append(owner.key)
        if kept is not None:
            tick.batch.reused_ids[start.id] = kept.key
        _create_child(tick, cached, call, replace(start, run=owner.run + 1))


def _signature(tick: Tick, start: msg.Start) -> Signature:
    definition = tick.parts.catalogue.workflow(ANY_QUEUE, start.workflow, start.version)
    return definition.signature if definition else Signature(start.workflow)
