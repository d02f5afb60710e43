"""The page of limits, and its buttons."""

from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ramet import DefinitionError, Error, LimitStatus
from ramet.web import forms
from ramet.web.context import Context

_ACTIONS = ("change", "pause", "reset")
_FIELDS = {"rate": int, "per": float, "concurrency": int}


async def listing(context: Context) -> Response:
    await context.consult_database()
    return context.render("limits.html", limits=await context.client.limits())


async def ask(context: Context) -> Response:
    return await _form(context, context.action(_ACTIONS), {}, None)


async def perform(context: Context) -> Response:
    action = context.action(_ACTIONS)
    form, limit = await context.form(), await _limit(context)
    try:
        await context.client.set_limit(limit.name, **_change(action, limit, form))
    except forms.REFUSALS as error:
        return await _form(context, action, form, error)
    return context.redirect("limits", done="limit")


def _change(action: str, limit: LimitStatus, form: forms.Form) -> dict[str, Any]:
    if action == "reset":
        return {"reset": True}
    if action == "pause":
        return {"rate" if limit.concurrency is None else "concurrency": 0}
    try:
        given = {name: read(form[name]) for name, read in _FIELDS.items() if name in form}
    except ValueError:
        raise DefinitionError(
            "rate and concurrency are whole numbers, and per is seconds"
        ) from None
    # A number that is left as it was is not overridden, so it goes on following the code.
    return {name: new for name, new in given.items() if new != getattr(limit, name)}


async def _form(context: Context, action: str, form: forms.Form, error: Error | None) -> Response:
    limit = await _limit(context)
    return await context.question("limit_action.html", form, error, action=action, limit=limit)


async def _limit(context: Context) -> LimitStatus:
    name = context.text("name")
    for limit in await context.client.limits():
        if limit.name == name:
            return limit
    raise HTTPException(404, f"No worker has declared or used a limit named {name!r:.80}.")
