"""The limits on the size of one run's history."""

import logging

from ramet.core.state.instance import EVENT_SIZE, InstanceState
from ramet.core.state.receiving import stop_code

logger = logging.getLogger("ramet")


def harmless_size(instance: InstanceState) -> int:
    """Until `instance.size` reaches this, the run is short of a fifth of either limit."""
    rules = instance.rules
    limit = min(rules.max_history_size, EVENT_SIZE * rules.max_history_events)
    return instance.size_at_run + limit // 5 - EVENT_SIZE


def is_past_a_fifth(instance: InstanceState) -> bool:
    events, size = _usage(instance)
    rules = instance.rules
    return 5 * events >= rules.max_history_events or 5 * size >= rules.max_history_size


def stop_if_full(instance: InstanceState) -> bool:
    """Fail the run if it has reached a limit, and say whether it has."""
    events, size = _usage(instance)
    if events < instance.rules.max_history_events and size < instance.rules.max_history_size:
        return False
    stop_code(instance, "failed", "LimitExceeded", _describe(instance))
    return True


def warn(instance: InstanceState) -> None:
    id = instance.start.id
    message = "%s is past a fifth of a history limit: %s"
    logger.warning(message, id, _describe(instance), extra={"instance_id": id})


def _usage(instance: InstanceState) -> tuple[int, int]:
    return instance.seq - instance.run_seq, instance.size - instance.size_at_run


def _describe(instance: InstanceState) -> str:
    (events, size), rules = _usage(instance), instance.rules
    return (
        f"the history has {events:,} events (limit {rules.max_history_events:,}) and about "
        f"{size:,} bytes (limit {rules.max_history_size:,}). Use continue_as_new(), or move "
        "work into children."
    )
