"""Changing an instance from outside.

Only the worker that owns an instance may write its history, so each request is left in the inbox
as a message. Those that return a `bool` return `False` if the instance had already closed.
"""

from typing import NamedTuple

from ramet.core.errors import DefinitionError, InstanceClosed
from ramet.core.policies import sentence
from ramet.core.stored import messages as msg
from ramet.core.stored.events import RunCreated, RunStarted
from ramet.core.stored.keys import receipt_key
from ramet.core.stored.routes import ANY_VERSION
from ramet.ops.status import status_row
from ramet.store import histories, purging, requests
from ramet.store.driver import Transaction
from ramet.store.records import decode_start, encode
from ramet.store.requests import Target

TreeBusy = purging.TreeBusy


class Request(NamedTuple):
    target: Target
    at: float
    # From `Store.new_key`. The same message, to the same target with the same token, is sent once.
    token: str


def signal(tx: Transaction, request: Request, message: msg.Signalled) -> None:
    """The caller encodes the value, within `payload_limit`, so that a retry does not redo it."""
    if not _send(tx, request, message):
        raise InstanceClosed(f"{request.target.id} cannot be signalled: its code has ended")


def payload_limit(tx: Transaction, target: Target) -> int:
    start = decode_start(status_row(tx, target).start, None)
    rules = start.rules
    # An instance that was started by name gets its rules from the first worker that runs it.
    for loaded in histories.load(tx, [target.key]) if start.version == ANY_VERSION else ():
        for chunk in loaded.chunks:
            for event in chunk.events:
                if isinstance(event, RunStarted | RunCreated):
                    rules = event.rules or rules
    return rules.max_payload_size


def cancel(tx: Transaction, request: Request, reason: str | None) -> bool:
    return _send(tx, request, msg.Cancel(_reason(reason)))


def terminate(tx: Transaction, request: Request, reason: str | None, tree: bool) -> bool:
    return _send(tx, request, msg.Terminate(_reason(reason), _flag(tree)))


def suspend(tx: Transaction, request: Request, reason: str | None, tree: bool) -> bool:
    return _send(tx, request, msg.Suspend(_reason(reason), _flag(tree)))


def resume(tx: Transaction, request: Request, tree: bool) -> bool:
    return _send(tx, request, msg.Resume(_flag(tree)))


def undo(tx: Transaction, request: Request, reason: str | None) -> None:
    _send(tx, request, msg.Unwind(f"undone: {_reason(reason)}", force=True))


def purge_batch(tx: Transaction, target: Target, cursor: str | None) -> str | None:
    """Delete part of a closed tree, and return the `cursor` for the next part if there is one.

    A wide tree takes many transactions, so that each is short. Raises `TreeBusy` if a worker has
    yet to finish with the tree; wait, and begin again without a cursor.
    """
    return purging.purge(tx, target.key, cursor)


def _send(tx: Transaction, request: Request, message: msg.Message) -> bool:
    receipt = receipt_key(request.token, request.target.key, encode(message))
    return requests.send(tx, request.target, message, request.at, receipt)


def _flag(tree: object) -> bool:
    if not isinstance(tree, bool):
        raise DefinitionError(f"tree must be True or False, not {tree!r:.80}")
    return tree


def _reason(reason: str | None) -> str:
    return sentence(str(reason)) if reason else "requested by a client"
