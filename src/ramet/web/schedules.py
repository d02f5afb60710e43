"""The page of schedules, and its buttons."""

from datetime import datetime
from zoneinfo import ZoneInfo

from starlette.responses import Response

from ramet import DefinitionError, Error
from ramet.web import forms
from ramet.web.context import Context

_ACTIONS = ("pause", "resume", "trigger", "backfill", "delete")
_PAGE_SIZE = 100


async def listing(context: Context) -> Response:
    await context.consult_database()
    after = context.text("after")
    found = [each async for each in context.client.schedules(after=after, limit=_PAGE_SIZE + 1)]
    more = len(found) > _PAGE_SIZE
    return context.render("schedules.html", schedules=found[:_PAGE_SIZE], more=more, after=after)


async def ask(context: Context) -> Response:
    return await _form(context, context.action(_ACTIONS), {}, None)


async def perform(context: Context) -> Response:
    action = context.action(_ACTIONS)
    form = await context.form()
    schedule = context.client.get_schedule(context.text("name"))
    try:
        if action == "trigger":
            # A form that is sent twice, by a double click or a reload, counts once.
            handle = await schedule.trigger(token=form.get("once"))
            return context.redirect("instance", id=handle.id)
        if action == "backfill":
            zone = (await schedule.status()).timezone
            await schedule.backfill(*(_time(form.get(end, ""), zone) for end in ("start", "end")))
        else:
            await getattr(schedule, action)()
    except forms.REFUSALS as error:
        return await _form(context, action, form, error)
    return context.redirect("schedules", after=context.text("after"), done="schedule")


async def _form(context: Context, action: str, form: forms.Form, error: Error | None) -> Response:
    schedule = await context.client.get_schedule(context.text("name")).status()
    after = context.text("after")
    return await context.question(
        "schedule_action.html", form, error, action=action, schedule=schedule, after=after
    )


def _time(text: str, zone: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise DefinitionError(f"{text!r:.80} is not a time such as 2030-01-31T14:00") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))
