"""The buttons: a page that says what each will touch, and the request that does it."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ramet import (
    OPEN_STATES,
    DefinitionError,
    Details,
    Error,
    Handle,
    InstanceActive,
    InstanceClosed,
    LimitExceeded,
    PayloadError,
)
from ramet.web.context import Context
from ramet.web.guards import read_form

logger = logging.getLogger("ramet")

_ACTIONS = ("signal", "cancel", "terminate", "suspend", "resume", "undo")
# Room for a signal at the default payload limit, with every byte percent-encoded.
_FORM_BYTES = 8 * 1024**2
# A reply waits this long for the request to take effect, so that the next page usually shows it.
_FLUSH_WAIT = 1.0


class Actions:
    def __init__(self) -> None:
        self._flushes: set[asyncio.Task[None]] = set()

    async def close(self) -> None:
        """The requests are stored, so a worker carries on with them."""
        for task in self._flushes:
            task.cancel()
        await asyncio.gather(*self._flushes, return_exceptions=True)

    async def ask(self, context: Context) -> Response:
        action = _action(context)
        handle = await context.instance()
        return await _form(context, action, handle, {}, None, 200)

    async def perform(self, context: Context) -> Response:
        action = _action(context)
        form = await read_form(context.request, _FORM_BYTES)
        handle = await context.instance()
        details = await handle.details()
        if form.get("key", details.uid) != details.uid:
            raise HTTPException(
                409, f"{handle.id} is now the id of another instance. Nothing was changed."
            )
        # A form that is sent twice, by a double click or a reload, counts once. A script may post
        # without a token of ours, and then each post counts.
        with suppress(DefinitionError):
            handle = handle.once(form.get("once", ""))
        try:
            await _send(handle, action, form)
        except (InstanceActive, InstanceClosed) as error:
            return await _form(context, action, handle, form, str(error), 409)
        except (DefinitionError, LimitExceeded, PayloadError) as error:
            return await _form(context, action, handle, form, str(error), 400)
        task = asyncio.create_task(_flush(handle))
        self._flushes.add(task)
        task.add_done_callback(self._flushes.discard)
        await asyncio.wait([task], timeout=_FLUSH_WAIT)
        back = _came_from(context, details)
        return context.redirect("instance", id=back[0], run=back[1], done=action)


def _action(context: Context) -> str:
    action: str = context.request.path_params["action"]
    if action not in _ACTIONS:
        raise HTTPException(404, "The console has no such action.")
    if context.read_only:
        raise HTTPException(403, "This console is read-only.")
    return action


def _came_from(context: Context, details: Details) -> tuple[str, int]:
    """The id and run of the page that had the button: the instance's own, or an ancestor's."""
    back = context.request.query_params.get("back")
    shown = next((above for above in details.ancestors if above.id == back), details.instance)
    return shown.id, shown.run


async def _form(
    context: Context,
    action: str,
    handle: Handle[Any],
    form: dict[str, str],
    error: str | None,
    code: int,
) -> Response:
    details, counts = await handle.details(), await handle.count_tree()
    own = int(details.instance.closed_at is None)
    return context.render(
        "action.html",
        code,
        action=action,
        details=details,
        descendants=sum(counts.values()) - 1,
        open_descendants=sum(counts.get(state, 0) for state in OPEN_STATES) - own,
        back=_came_from(context, details),
        once=await context.client.new_token(),
        form=form,
        error=error,
    )


async def _send(handle: Handle[Any], action: str, form: dict[str, str]) -> None:
    """Store the request, and do not wait for it: an undo can take hours."""
    reason, tree = form.get("reason", "").strip() or "requested in the console", "tree" in form
    # With `tree` it is never too late, since a closed instance can have open descendants.
    accepted = True
    match action:
        case "signal":
            await handle.signal(form.get("name", "").strip(), _json(form.get("value", "")))
        case "undo":
            await handle.undo(reason, wait=False)
        case "cancel":
            accepted = await handle.cancel(reason)
        case "terminate":
            accepted = await handle.terminate(reason, tree, wait=False) or tree
        case "suspend":
            accepted = await handle.suspend(reason, tree, wait=False) or tree
        case "resume":
            accepted = await handle.resume(tree, wait=False) or tree
    if not accepted:
        raise InstanceClosed(f"{handle.id} has already closed. Nothing was changed.")


def _json(text: str) -> Any:
    try:
        return json.loads(text) if text.strip() else None
    except (ValueError, RecursionError) as error:
        raise PayloadError(f'the value is not JSON: {error}. Text goes in "quotes".') from None


async def _flush(handle: Handle[Any]) -> None:
    """Act on the request from here if no worker does, as terminate promises."""
    try:
        await handle.flush()
    except Error as error:
        logger.warning("the request for %s is stored, and waits for a worker: %s", handle.id, error)
