"""The pages that list instances."""

from typing import Literal, NamedTuple, get_args

import msgspec
from starlette.responses import Response

from ramet.client import overview
from ramet.client.overview import Brief
from ramet.core.state.stranded import Remains
from ramet.core.states import Compensation, State
from ramet.store import console, views
from ramet.store.console import Trouble
from ramet.store.driver import Transaction
from ramet.store.overview import briefs
from ramet.store.views import Filter
from ramet.web.visit import Visit
from ramet.web.wording import counted

PAGE = 50
# How many of each kind of trouble are shown when all kinds share a page.
_GLANCE = 10


class Listing(NamedTuple):
    instances: list[Brief]
    # Where the next page begins, if there is one.
    before: str | None
    # By id and run, what to say of an instance in place of its failure.
    notes: dict[tuple[str, int], str]


async def instances(visit: Visit) -> Response:
    filters = {
        "text": visit.text("text"),
        "workflow": visit.text("workflow"),
        "state": visit.choice("state", State),
        "compensation": visit.choice("compensation", Compensation),
        "scope": visit.choice("scope", Literal["all"]),
    }
    wanted = Filter(
        parent=None if filters["scope"] else "",
        workflow=filters["workflow"] or None,
        state=filters["state"],
        compensation=filters["compensation"],
    )
    before = visit.text("before")
    await visit.use_database_clock()
    listing = await visit.read(newest, wanted, filters["text"], before)
    return visit.render("instances.html", listing=listing, filters=filters, before=before)


async def attention(visit: Visit) -> Response:
    only, before = visit.choice("only", Trouble), visit.text("before")
    await visit.use_database_clock()
    listings = {
        trouble: await visit.read(_troubled, trouble, before, PAGE if only else _GLANCE)
        for trouble in ([only] if only else get_args(Trouble))
    }
    return visit.render("attention.html", listings=listings, only=only)


async def find(visit: Visit) -> Response:
    """The instance with this id, or else all that have it in theirs."""
    text = visit.text("text")
    for id in (text, text.strip()):
        if await visit.read(views.key_of, id):
            return visit.redirect("instance", id=id)
    return visit.redirect("", text=text.strip(), scope="all")


def newest(tx: Transaction, wanted: Filter, text: str, before: str) -> Listing:
    return _listing(tx, console.newest(tx, wanted, text, before, PAGE + 1), PAGE)


def _troubled(tx: Transaction, trouble: Trouble, before: str, size: int) -> Listing:
    keys = console.troubled(tx, trouble, before, size + 1)
    listing = _listing(tx, keys, size)
    for key in keys[:size] if trouble == "stranded" else ():
        for id, run, stored in console.remains(tx, key, 1):
            listing.notes[id, run] = _left_behind(msgspec.json.decode(stored, type=Remains))
    return listing


def _left_behind(remains: Remains) -> str:
    if not remains.effects:
        children = counted(len(remains.children), "child", "children")
        return f"the effects of {children}: {remains.children[0][1]}"
    first, others = remains.effects[0], len(remains.effects) + len(remains.children) - 1
    return f"{first.activity}{f' and {others:,} more' if others else ''}: {first.reason}"


def _listing(tx: Transaction, keys: list[str], size: int) -> Listing:
    shown = overview.read_briefs(tx, briefs(tx, keys[:size]))
    return Listing(shown, keys[size - 1] if len(keys) > size else None, {})
