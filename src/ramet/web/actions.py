"""The buttons: a page that says what each will touch, and the request that does it."""

import asyncio
import hashlib
import json
import logging
import re
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ramet.authoring.messaging import signalled
from ramet.client.connection import Connection
from ramet.core.errors import (
    DefinitionError,
    Error,
    InstanceActive,
    InstanceClosed,
    LimitExceeded,
    PayloadError,
)
from ramet.core.policies import sentence
from ramet.core.states import OPEN_STATES
from ramet.core.stored import messages as msg
from ramet.store import overview, requests
from ramet.store.records import encode
from ramet.store.requests import Target
from ramet.web.guards import read_form
from ramet.web.instance import Subject, subject_of
from ramet.web.visit import Visit

logger = logging.getLogger("ramet")

_ACTIONS = ("signal", "cancel", "terminate", "suspend", "resume", "undo")
# Room for a signal at the default payload limit, with every byte percent-encoded.
_FORM_BYTES = 8 * 1024**2
# A reply waits this long for the request to take hold, so that the next page usually shows it.
_SETTLE_WAIT = 1.0


class Actions:
    def __init__(self) -> None:
        self._settling: set[asyncio.Task[None]] = set()

    async def close(self) -> None:
        """The requests are stored, so a worker carries on with them."""
        for task in self._settling:
            task.cancel()
        await asyncio.gather(*self._settling, return_exceptions=True)

    async def ask(self, visit: Visit) -> Response:
        action = _action(visit)
        subject = await visit.read(subject_of, await visit.target())
        return await _form(visit, action, subject, {}, None, 200)

    async def perform(self, visit: Visit) -> Response:
        action = _action(visit)
        form = await read_form(visit.request, _FORM_BYTES)
        target = await visit.target()
        subject = await visit.read(subject_of, target)
        if form.get("key", target.key) != target.key:
            raise HTTPException(
                409, f"{target.id} is now the id of another instance. Nothing was changed."
            )
        try:
            await _send(visit.connection, target, _message(action, form, subject), form)
        except (InstanceActive, InstanceClosed) as error:
            return await _form(visit, action, subject, form, str(error), 409)
        except (DefinitionError, LimitExceeded, PayloadError) as error:
            return await _form(visit, action, subject, form, str(error), 400)
        task = asyncio.create_task(_settle(visit.connection, target))
        self._settling.add(task)
        task.add_done_callback(self._settling.discard)
        await asyncio.wait([task], timeout=_SETTLE_WAIT)
        back = _came_from(visit, subject)
        return visit.redirect("instance", id=back[0], run=back[1], done=action)


def _action(visit: Visit) -> str:
    action: str = visit.request.path_params["action"]
    if action not in _ACTIONS:
        raise HTTPException(404, "The console has no such action.")
    if visit.read_only:
        raise HTTPException(403, "This console is read-only.")
    return action


def _came_from(visit: Visit, subject: Subject) -> tuple[str, int]:
    """The id and run of the page that had the button: the instance's own, or an ancestor's."""
    back = visit.request.query_params.get("back")
    shown = next((above for above in subject.ancestors if above.id == back), subject.brief)
    return shown.id, shown.run


async def _form(
    visit: Visit, action: str, subject: Subject, form: dict[str, str], error: str | None, code: int
) -> Response:
    counts = dict(await visit.read(overview.tree_counts, subject.key))
    own = int(subject.brief.closed_at is None)
    return visit.render(
        "action.html",
        code,
        action=action,
        subject=subject,
        descendants=sum(counts.values()) - 1,
        open_descendants=sum(counts.get(state, 0) for state in OPEN_STATES) - own,
        back=_came_from(visit, subject),
        once=(await visit.connection.store()).new_key(),
        form=form,
        error=error,
    )


def _message(action: str, form: dict[str, str], subject: Subject) -> msg.Message:
    if action == "signal":
        limit = subject.start.rules.max_payload_size
        return signalled(form.get("name", "").strip(), _json(form.get("value", "")), limit)
    reason = sentence(form.get("reason", "").strip()) or "requested in the console"
    tree = "tree" in form
    messages: dict[str, msg.Message] = {
        "cancel": msg.Cancel(reason),
        "terminate": msg.Terminate(reason, tree),
        "suspend": msg.Suspend(reason, tree),
        "resume": msg.Resume(tree),
        "undo": msg.Unwind(f"undone: {reason}", force=True),
    }
    return messages[action]


def _json(text: str) -> Any:
    try:
        return json.loads(text) if text.strip() else None
    except (ValueError, RecursionError) as error:
        raise PayloadError(f'the value is not JSON: {error}. Text goes in "quotes".') from None


async def _send(
    connection: Connection, target: Target, message: msg.Message, form: dict[str, str]
) -> None:
    """Store the request. A handle would go on to wait, in `undo()` until the unwind has ended."""
    store = await connection.store()
    once = form.get("once", "")
    # A form that is sent twice, by a double click or a reload, has one receipt and counts once.
    receipt = (once if re.fullmatch("[0-9a-f]{27}", once) else store.new_key()) + hashlib.blake2b(
        f"{target.key} {encode(message)}".encode(), digest_size=8
    ).hexdigest()
    if not await connection.write(requests.send, target, message, store.now(), receipt):
        if isinstance(message, msg.Signalled):
            raise InstanceClosed(f"{target.id} cannot be signalled: its code has ended")
        # A request for a tree still reaches the open descendants of a closed instance.
        if not getattr(message, "tree", False):
            raise InstanceClosed(f"{target.id} has already closed. Nothing was changed.")


async def _settle(connection: Connection, target: Target) -> None:
    """Act on the request from here if no worker does, as terminate promises."""
    try:
        await connection.settle(target.key)
    except Error as error:
        logger.warning("the request for %s is stored, and waits for a worker: %s", target.id, error)
