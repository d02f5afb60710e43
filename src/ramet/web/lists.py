"""The pages that list instances."""

from contextlib import suppress
from typing import Literal, get_args

from starlette.responses import Response

from ramet import Attention, Compensation, LimitExceeded, NotFound, PayloadError, State
from ramet.web.context import Context

PAGE_SIZE = 50
# How many instances of each kind are shown when all that needs attention shares a page.
_SECTION_SIZE = 10


async def instances(context: Context) -> Response:
    filters = {
        "text": context.text("text"),
        "workflow": context.text("workflow"),
        "state": context.choice("state", State),
        "compensation": context.choice("compensation", Compensation),
        "scope": context.choice("scope", Literal["all"]),
    }
    before = context.text("before")
    await context.use_database_clock()
    page = await context.client.page(
        after=before,
        limit=PAGE_SIZE,
        top_level=not filters["scope"],
        id_contains=filters["text"],
        workflow=filters["workflow"] or None,
        state=filters["state"],
        compensation=filters["compensation"],
    )
    return context.render("instances.html", listing=page, filters=filters, before=before)


async def attention(context: Context) -> Response:
    only, before = context.choice("only", Attention), context.text("before")
    await context.use_database_clock()
    size = PAGE_SIZE if only else _SECTION_SIZE
    listings = {
        kind: await context.client.page(after=before, limit=size, attention=kind)
        for kind in ([only] if only else get_args(Attention))
    }
    return context.render("attention.html", listings=listings, only=only)


async def find(context: Context) -> Response:
    """The instance with this id, or else all that have it in theirs."""
    text = context.text("text")
    for id in (text, text.strip()):
        # The last two mean that it is empty or too long to be an id.
        with suppress(NotFound, PayloadError, LimitExceeded):
            await context.client.find(id)
            return context.redirect("instance", id=id)
    return context.redirect("", text=text.strip(), scope="all")
