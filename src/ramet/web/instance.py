"""The pages of one instance."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ramet import Details, State, Values
from ramet.web import lists, timeline
from ramet.web.context import Context
from ramet.web.guards import HEADERS
from ramet.web.wording import as_json

_TREE_WIDTH = 10
_TREE_SIZE = 60
_MOST_STRANDED = 50
_HISTORY_PAGE = 100


async def overview(context: Context) -> Response:
    handle = await context.instance()
    details, values = await handle.details(), await handle.values()
    tree = await handle.folded_tree(width=_TREE_WIDTH, size=_TREE_SIZE)
    # One more than is shown, to learn whether there are more.
    stranded = await handle.stranded(limit=_MOST_STRANDED + 1) if details.instance.stranded else []
    return _render(
        context,
        "overview.html",
        details,
        tree=tree,
        timeline=await timeline.draw(context.client, handle, tree, context.now),
        payloads=_by_heading(values),
        steps=values.steps,
        stranded=stranded[:_MOST_STRANDED],
        more_stranded=len(stranded) > _MOST_STRANDED,
        done=context.text("done"),
    )


async def children(context: Context) -> Response:
    handle = await context.instance()
    state, text, before = (
        context.choice("state", State),
        context.text("text"),
        context.text("before"),
    )
    page = await handle.children(after=before, limit=lists.PAGE_SIZE, state=state, id_contains=text)
    return _render(
        context,
        "children.html",
        await handle.details(),
        tree=await handle.folded_tree(width=0),
        listing=page,
        filters={"state": state, "text": text},
        before=before,
    )


async def history(context: Context) -> Response:
    handle = await context.instance()
    page = await handle.history_page(first=context.number("from") or 0, limit=_HISTORY_PAGE)
    return _render(
        context,
        "history.html",
        await handle.details(),
        events=page.events,
        extent=page.extent,
        size=_HISTORY_PAGE,
    )


async def value(context: Context) -> Response:
    """The whole of a payload or an event, which its page may have cut short."""
    handle = await context.instance()
    if (seq := context.number("seq")) is not None:
        page = await handle.history_page(first=seq, limit=1)
        found = [event.data for event in page.events if event.seq == seq]
    else:
        payloads = _by_heading(await handle.values())
        found = [data for name, data in payloads.items() if name == context.text("name")]
    if not found:
        raise HTTPException(404, f"{handle.id} has no such value.")
    body = as_json(found[0]).encode(errors="backslashreplace")
    return Response(body, 200, HEADERS, "application/json")


def _render(context: Context, template: str, details: Details, **values: Any) -> Response:
    return context.render(template, details=details, actions=_actions(details), **values)


def _actions(details: Details) -> list[str]:
    """The buttons that make sense now. Each request is still checked when it is made."""
    instance = details.instance
    if instance.closed_at is not None:
        return [] if details.open_ancestor else ["undo"]
    suspended = instance.state == "suspended"
    offered = {
        "signal": details.accepts_signals,
        "suspend": not suspended,
        # It also frees suspended descendants, and work that kept killing its workers.
        "resume": suspended or instance.blocked,
        "cancel": instance.state != "compensating",
        "terminate": True,
    }
    return [action for action, wanted in offered.items() if wanted]


def _by_heading(values: Values) -> dict[str, Any]:
    payloads = {"Input": values.input}
    if values.has_output:
        payloads["Output"] = values.output
    if values.memo is not None:
        payloads["Memo"] = values.memo
    for name in sorted(values.published):
        # A graph publishes its steps under this name, and they have a table of their own.
        if name != "ramet.steps":
            payloads[f"Published: {name}"] = values.published[name]
    return payloads
