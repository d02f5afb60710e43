"""The limits on the size of one run's history."""

import logging

from msgspec.structs import replace

from ramet.core.format_2 import is_older_run
from ramet.core.policies import MAX_PAYLOAD_SIZE, OLDER_PAYLOAD_SIZE, Rules
from ramet.core.state.folding import record, stop_failure
from ramet.core.state.instance import EVENT_SIZE, InstanceState
from ramet.core.state.receiving import stop_code
from ramet.core.stored import events as ev

logger = logging.getLogger("ramet")


def next_check(instance: InstanceState) -> int:
    """The `instance.size` at which the run may first be at a fifth of either limit."""
    rules = instance.rules
    limit = min(rules.max_history_size, EVENT_SIZE * rules.max_history_events)
    return instance.size_at_run + limit // 5 - EVENT_SIZE


def is_past_a_fifth(instance: InstanceState) -> bool:
    events, size = _usage(instance)
    rules = instance.rules
    return 5 * events >= rules.max_history_events or 5 * size >= rules.max_history_size


def is_full(instance: InstanceState) -> bool:
    events, size = _usage(instance)
    return events >= instance.rules.max_history_events or size >= instance.rules.max_history_size


def stop(instance: InstanceState) -> None:
    """Hold or fail a run whose history is full."""
    if instance.holds_errors() and instance.cancel is None:
        failure = stop_failure("LimitExceeded", _describe(instance))
        record(instance, ev.CodeHeld(failure, step=-1, history_full=True))
    else:
        stop_code(instance, "failed", "LimitExceeded", _describe(instance))


def raise_limits(instance: InstanceState, deployed: Rules) -> None:
    """Apply the size limits that a deploy has raised. A lowered limit is ignored."""
    own = instance.rules
    if own is deployed:
        return
    if is_older_run(instance.run_format) and deployed.max_payload_size == MAX_PAYLOAD_SIZE:
        # No deploy has asked for this, and the code may have caught a `LimitExceeded`.
        deployed = replace(deployed, max_payload_size=OLDER_PAYLOAD_SIZE)
    if own != deployed:
        instance.rules = replace(
            own,
            max_payload_size=max(own.max_payload_size, deployed.max_payload_size),
            max_history_events=max(own.max_history_events, deployed.max_history_events),
            max_history_size=max(own.max_history_size, deployed.max_history_size),
        )


def warn(instance: InstanceState) -> None:
    id = instance.start.id
    message = "%s is past a fifth of a history limit: %s"
    logger.warning(message, id, _describe(instance), extra={"instance_id": id})


def _usage(instance: InstanceState) -> tuple[int, int]:
    size = instance.size - instance.size_at_run
    if instance.size_shared:
        weighed = instance.size_weighed - instance.size_at_run - instance.size_shared
        # Unread messages are whole in memory, whatever they have in common.
        size = max(weighed, instance.unread_size + instance.requests_size)
    return instance.seq - instance.run_seq, size


def _describe(instance: InstanceState) -> str:
    (events, size), rules = _usage(instance), instance.rules
    return (
        f"the history has {events:,} events (limit {rules.max_history_events:,}) and about "
        f"{size:,} bytes (limit {rules.max_history_size:,}). Use continue_as_new(), or move "
        "work into children."
    )
