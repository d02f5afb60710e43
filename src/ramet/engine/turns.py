"""Playing a tick: each instance that has news gets its turn, until the effort is used up."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from msgspec import DecodeError

from ramet.core.errors import DatabaseError
from ramet.core.machine import BYTES_PER_UNIT
from ramet.core.stored import inbox as msg
from ramet.core.stored.traits import TRAITS
from ramet.engine import actions, encryption
from ramet.engine.cached import CachedInstance, IncomingMessage
from ramet.engine.tick import Broken, Tick
from ramet.store.instances import histories

# The effort that is set aside for a new child to begin. That saves its row an update.
_FIRST_TURN = 3
# The most instances in a group of turns, and the most rounds that they take together.
_GROUP, _ROUNDS = 48, 8
# A round ends early once it has read this many bytes.
_GROUP_BYTES = 256 * 1024


def play(tick: Tick) -> None:
    try:
        actions.deliver_outcomes(tick)
        if not tick.draining:
            _give_turns(tick)
    except (DatabaseError, Broken) as error:
        tick.fault = error


def _give_turns(tick: Tick) -> None:
    ready = tick.parts.cache.ready
    actions.look_up_ids(tick)
    while (spare := tick.effort - _FIRST_TURN * len(tick.not_begun)) > 0:
        if tick.most_instances and len(tick.touched) >= tick.most_instances:
            break
        if waiting := len(ready):
            most = 1 if tick.most_instances else min(waiting, spare // _FIRST_TURN)
            _group_turns(tick, iter(ready.take, None), most)
        elif not actions.look_up_ids(tick):
            return
    if tick.not_begun:
        _begin_children(tick)
    if tick.delivers_locally:
        # A local message that is not read now costs a row, so its readers get one more turn.
        tick.effort = tick.parts.tuning.batch_effort
        for cached in list(tick.addressed.values()):
            if cached.messages and cached.messages[-1].row is None and tick.effort > 0:
                effort = min(2 * len(cached.messages), tick.effort)
                _touch(tick, cached)
                _turn(tick, cached, effort, messages_only=True)


def _begin_children(tick: Tick) -> None:
    children, ready = deque(tick.not_begun.values()), tick.parts.cache.ready
    ready.discard(children)
    # The last turn may have created this many with no effort set aside for them.
    tick.effort += _FIRST_TURN * min(len(children), tick.parts.tuning.turn_effort)
    while children and tick.effort > 0:
        most = min(len(children), tick.effort // _FIRST_TURN)
        _group_turns(tick, iter(children.popleft, None), most)
    for child in children:
        ready.add(child)


def _group_turns(tick: Tick, waiting: Iterator[CachedInstance], most: int) -> None:
    """Give turns to the next instance, and perhaps to more, up to `most`.

    Most turns read a result, run a step and record a call. Each of those is done for the whole
    group before the next, since a processor runs short, repeated code about a third faster.
    """
    group, last = [], None
    for cached in islice(waiting, min(most, _GROUP) or 1):
        _touch(tick, cached)
        instance = cached.machine.instance
        if most <= 1 or tick.effort <= 0 or instance.seq != cached.worked_until:
            last = cached
            break
        group.append(cached)
        if tick.now > instance.at:
            instance.at = tick.now
    active = group
    for _ in range(_ROUNDS):
        if len(active) < 2 or not _advance_together(tick, active):
            break
        active = [each for each in active if each.messages or each.machine.is_ending]
    turn_effort = tick.parts.tuning.turn_effort
    for cached in group:
        _finish_turn(tick, cached, min(turn_effort, tick.effort), False)
    if last is not None:
        _turn(tick, last, max(min(turn_effort, tick.effort), 1))


def _advance_together(tick: Tick, group: list[CachedInstance]) -> bool:
    """Do one unit of work for each, then run their code. Returns whether to go on."""
    room = _GROUP_BYTES
    try:
        for cached in group:
            before = cached.machine.instance.size
            tick.effort += _work(tick, cached, 1, False) - 1
            cached.worked_until = 0
            if (room := room - (cached.machine.instance.size - before)) < 0:
                return False
        for cached in group:
            if tick.effort > 0:
                tick.effort -= cached.machine.step()
    except Exception as error:
        raise Broken(cached.key) from error
    return tick.effort > _FIRST_TURN * len(group)


def _turn(tick: Tick, cached: CachedInstance, effort: int, *, messages_only: bool = False) -> None:
    """The instance must have been touched."""
    if cached.replay and not _finish_loading(tick, cached, effort):
        tick.effort -= effort
        return
    instance = cached.machine.instance
    if tick.now > instance.at:
        instance.at = tick.now
    _finish_turn(tick, cached, effort, messages_only)


def _touch(tick: Tick, cached: CachedInstance) -> None:
    if (row := cached.row) is None:
        tick.not_begun.pop(cached.key, None)
    elif (row.published or row.closed_at or row.stranded or row.failure) and (
        cached.key not in tick.touched
    ):
        # If anything in its row changes, much of the row may be written again.
        tick.effort -= row.payload_size // BYTES_PER_UNIT
    tick.touched[cached.key] = cached


def _finish_turn(tick: Tick, cached: CachedInstance, effort: int, messages_only: bool) -> None:
    """With no `effort`, it only passes on what the instance has produced."""
    machine, ready = cached.machine, tick.parts.cache.ready
    instance, published = machine.instance, machine.published
    try:
        left = _work(tick, cached, effort, messages_only)
        machine.finish_turn()
        if instance.outbox.actions:
            actions.carry_out(tick, cached)
    except Exception as error:
        raise Broken(cached.key) from error
    tick.effort -= effort - left or 1
    if machine.published is not published:
        tick.effort -= sum(map(len, machine.published.values())) // BYTES_PER_UNIT
    cached.active_at = tick.now
    if left <= 0 or cached.messages or messages_only:
        cached.worked_until = 0
        ready.add(cached)
    else:
        cached.worked_until = instance.seq
        cached.idle = not (cached.lookups or cached.has_older_messages or cached.is_ready)


def _finish_loading(tick: Tick, cached: CachedInstance, effort: int) -> bool:
    """Go on with a stored history. Returns whether all of it has now been read."""
    try:
        wants_page = cached.read_history(effort)
    except Exception as error:
        raise Broken(cached.key) from error
    if cached.replay is None:
        return True
    tick.parts.cache.ready.add(cached)
    if wants_page:
        try:
            seq, values = cached.replay.fed_until, cached.all_large_values()
            page, end = tick.parts.store.read(histories.next_page, cached.key, seq, values)
            encryption.block_if_sealed(tick.parts.store.sealer, cached, page)
            cached.add_page(page, end)
        except DecodeError as error:
            raise Broken(cached.key) from error
    return False


def _work(tick: Tick, cached: CachedInstance, effort: int, messages_only: bool) -> int:
    """Returns the effort that is left."""
    machine, messages = cached.machine, cached.messages
    instance = machine.instance
    # Most turns begin where the last one has left nothing to do, and so with a message.
    has_work = instance.seq != cached.worked_until
    if not has_work and tick.parts.tuning.check_shortcuts:
        _check_for_no_work(cached)
    while messages and messages[0].attempt is None and messages[0].is_emergency:
        _read_message(tick, cached, messages.popleft(), control=True)
        has_work = True
    while effort > 0:
        if has_work:
            effort = machine.work(effort, messages_only or bool(messages))
            if instance.outbox.actions and actions.carry_out(tick, cached):
                continue
            if effort <= 0:
                break
        has_work = True
        is_large = instance.size >= machine.next_size_check
        if (is_large or instance.rules.timeout is not None) and machine.stop_at_limit():
            effort -= 1
        elif cached.has_parked and not machine.paused:
            cached.has_parked, cached.has_older_messages = False, True
            tick.batch.unparked.append(cached.key)
        elif messages:
            # A timer that was due before a message was sent fires first, however late we are.
            first = messages[0]
            control = TRAITS[type(first.message)].control
            may_fire = instance.timers and not (control or cached.has_older_messages)
            # Its sender may have read a clock that was ahead.
            if not (may_fire and machine.fire_timer(min(first.at, instance.at))):
                effort -= _read_message(tick, cached, messages.popleft(), control)
            effort -= 1
        elif cached.has_older_messages:
            break
        elif ((machine.runner is None or instance.holds) and machine.begin()) or (
            instance.timers and machine.fire_timer(instance.at)
        ):
            effort -= 1
        else:
            break
    return effort


def _check_for_no_work(cached: CachedInstance) -> None:
    instance = cached.machine.instance
    cached.machine.work(1000, messages_wait=False)
    assert instance.seq == cached.worked_until and not instance.outbox.actions, "work was skipped"


def _read_message(
    tick: Tick, cached: CachedInstance, incoming: IncomingMessage, control: bool
) -> int:
    """Returns the effort of writing it to the inbox, if it has to wait there."""
    machine, message, batch = cached.machine, incoming.message, tick.batch
    if incoming.row is not None:
        batch.seen.add(incoming.row)
    if type(message) is msg.Signalled and message.start and machine.instance.phase == "closed":
        # It is for the next instance, which can be started only once this close is committed.
        if cached.row is not None and cached.row.closed_at is not None:
            tick.to_pass_on[cached.key] = None
        tick.leave_in_inbox(cached.key, incoming)
        return 0
    sealer = tick.parts.store.sealer
    park = (sealer is not None and encryption.must_wait(sealer, cached, message)) or (
        (control or machine.paused) and not machine.can_receive(message)
    )
    if park or (_needs_reload(tick, cached, message) if control else cached.has_older_messages):
        cached.has_parked |= park
        cached.must_release |= control and not park
        tick.leave_in_inbox(cached.key, incoming, park=park)
        return 0 if incoming.row is not None else msg.payload_size(message) // BYTES_PER_UNIT
    if type(message) is msg.Rewind:
        machine.rewind(message, incoming.history)
    else:
        machine.receive(message)
    if incoming.row is not None:
        batch.consumed.append(incoming.row)
    if (attempt := incoming.attempt) is not None:
        tick.ended_attempts.append(attempt)
    if (attempt is None or attempt.stored) and isinstance(message, msg.Outcome):
        batch.recorded_tasks.append((cached.key, message.serial))
    return 0


def _needs_reload(tick: Tick, cached: CachedInstance, message: msg.Message) -> bool:
    """Whether a control message has to be left for whoever loads the instance next."""
    instance = cached.machine.instance
    if isinstance(message, msg.Cancel | msg.Complete):
        # A client has no code, which must get its chance to clean up, or to check a result's type.
        return tick.parts.poller.only_tree is not None and instance.going_on
    # undo() reaches the kept calls of earlier runs, which an open instance has forgotten.
    forgot_calls = instance.run_seq > 0 and not cached.had_closed
    return (
        isinstance(message, msg.Unwind)
        and message.force
        and message.spare == "nothing"
        and forgot_calls
    )
