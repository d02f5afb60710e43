"""The page of workers and queues."""

from starlette.responses import Response

from ramet.web.context import Context

_MOST_WORKERS = 500


async def workers(context: Context) -> Response:
    await context.use_database_clock()
    found = await context.client.workers(limit=_MOST_WORKERS)
    return context.render("workers.html", workers=found, queues=await context.client.queues())
