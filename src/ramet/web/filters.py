"""The filters of a list, as its address has them and as the client takes them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, NamedTuple

from starlette.exceptions import HTTPException

from ramet import Compensation, Filter, PayloadError, State
from ramet.web import forms
from ramet.web.context import Context
from ramet.web.wording import as_json

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
# A longer field is a note, and not something that instances share.
_LONGEST_SEARCH = 100


class Filters(NamedTuple):
    # By the names in an address, tidied. One that is not given is empty.
    given: dict[str, Any]
    wanted: Filter
    # Those that there are to choose from.
    workflows: list[str]


async def read(context: Context) -> Filters:
    workflows = await context.client.workflow_names()
    given = {
        "text": context.typed("text"),
        "workflow": _known(context.typed("workflow"), workflows),
        "state": context.choice("state", Literal[State, "open", "held"]),
        "compensation": context.choice("compensation", Compensation),
        "scope": context.choice("scope", Literal["all"]),
        "cause": context.text("cause"),
        "memo": context.typed("memo"),
        "since": context.typed("since"),
        "until": context.typed("until"),
    }
    held = given["state"] == "held" or bool(given["cause"])
    wanted: Filter = {
        # A hold is most often in a child.
        "top_level": not (given["scope"] or held),
        "id_contains": given["text"],
        "workflow": given["workflow"] or None,
        "state": None if given["state"] in ("open", "held") else given["state"],
        "compensation": given["compensation"],
        "held": held,
        "hold_cause": given["cause"] or None,
        "open": given["state"] == "open" or None,
        "memo": memo_of(given["memo"]),
        "created_after": _time(given["since"], context.now),
        "created_before": _time(given["until"], context.now),
    }
    return Filters(given, wanted, workflows)


def memo_of(text: str) -> dict[str, Any]:
    """Fields such as `customer=acme, plan=3`. A value is JSON, or else text."""
    fields = {}
    # A comma within quotes, or one that no name follows, is part of a value.
    for part in re.split(r',(?=[^,="]+=)(?=(?:[^"]*"[^"]*")*[^"]*$)', text) if text else ():
        name, equals, value = (each.strip() for each in part.partition("="))
        if not (name and equals):
            raise HTTPException(400, f"A memo is written as customer=acme, not as {part!r:.80}.")
        try:
            fields[name] = forms.json_value(value) if value else ""
        except PayloadError:
            fields[name] = value
    return fields


def searches(memo: dict[str, Any]) -> list[str]:
    """For each field of a memo that can be typed into the filter, the text that finds it."""
    found = []
    for name, value in memo.items():
        for text in (f"{name}={value}", f"{name}={as_json(value, None)}"):
            with suppress(HTTPException):
                # As JSON, since in Python 1 equals True.
                same = as_json(memo_of(text)) == as_json({name: value})
                if same and text.isprintable() and len(text) <= _LONGEST_SEARCH:
                    found.append(text)
                    break
    return found


def _time(text: str, now: float) -> datetime | None:
    """So long ago, or a date and time, which is in UTC unless it says otherwise."""
    try:
        if match := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?) ?([smhdw])", text.lower()):
            ago = timedelta(seconds=float(match[1]) * _SECONDS[match[2]])
            return datetime.fromtimestamp(now, UTC) - ago
        moment = datetime.fromisoformat(text) if text else None
    except (ValueError, OverflowError):
        raise HTTPException(
            400, f"{text!r:.80} is not a time such as 2h, 7d, 2030-01-31 or 2030-01-31 14:00."
        ) from None
    return moment.replace(tzinfo=UTC) if moment and not moment.tzinfo else moment


def _known(name: str, workflows: list[str]) -> str:
    """The workflow that is meant, in whichever case it was typed."""
    if name in workflows:
        return name
    return next((each for each in workflows if each.casefold() == name.casefold()), name)
