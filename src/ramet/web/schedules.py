"""The page of schedules, and its buttons."""

from datetime import datetime
from zoneinfo import ZoneInfo

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ramet import DefinitionError, LimitExceeded, UsageError
from ramet.web.context import Context
from ramet.web.guards import read_form

_ACTIONS = ("pause", "resume", "trigger", "backfill", "delete")
_PAGE_SIZE = 100
_FORM_BYTES = 16 * 1024


async def listing(context: Context) -> Response:
    await context.use_database_clock()
    after = context.text("after")
    found = [each async for each in context.client.schedules(after=after, limit=_PAGE_SIZE + 1)]
    more = len(found) > _PAGE_SIZE
    return context.render("schedules.html", schedules=found[:_PAGE_SIZE], more=more, after=after)


async def ask(context: Context) -> Response:
    return await _form(context, _action(context), {}, None, 200)


async def perform(context: Context) -> Response:
    action = _action(context)
    form = await read_form(context.request, _FORM_BYTES)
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
    except (DefinitionError, LimitExceeded, UsageError) as error:
        code = 409 if isinstance(error, UsageError) else 400
        return await _form(context, action, form, str(error), code)
    return context.redirect("schedules", after=context.text("after"))


def _action(context: Context) -> str:
    action: str = context.request.path_params["action"]
    if action not in _ACTIONS:
        raise HTTPException(404, "The console has no such action.")
    if context.read_only:
        raise HTTPException(403, "This console is read-only.")
    return action


async def _form(
    context: Context, action: str, form: dict[str, str], error: str | None, code: int
) -> Response:
    return context.render(
        "schedule_action.html",
        code,
        action=action,
        schedule=await context.client.get_schedule(context.text("name")).status(),
        after=context.text("after"),
        once=await context.client.new_token(),
        form=form,
        error=error,
    )


def _time(text: str, zone: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise DefinitionError(f"{text!r:.80} is not a time such as 2030-01-31T14:00") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=ZoneInfo(zone))
