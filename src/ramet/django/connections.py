"""Django's connections in a worker, where no request begins or ends to look after them."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    asynccontextmanager,
    contextmanager,
)

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.db import close_old_connections, connections, reset_queries

from ramet.authoring.context import ActivityInfo
from ramet.worker.threads import at_thread_end


def cleanup(info: ActivityInfo) -> AbstractContextManager[None] | AbstractAsyncContextManager[None]:
    """Middleware that treats each attempt's connections as Django treats a request's."""
    return fresh_connections() if asyncio._get_running_loop() is None else _own_thread()


@contextmanager
def fresh_connections() -> Iterator[None]:
    """Drops this thread's connections if they are broken or too old, before and after."""
    at_thread_end(connections.close_all)
    _drop_old()
    try:
        yield
    finally:
        _drop_old()


def _drop_old() -> None:
    # Inside `atomic()` Django would take the connection for a broken one.
    if not any(each.in_atomic_block for each in connections.all(initialized_only=True)):
        reset_queries()
        close_old_connections()


@asynccontextmanager
async def _own_thread() -> AsyncIterator[None]:
    """The async ORM runs in a thread. As under ASGI, each attempt gets one that ends with it."""
    async with ThreadSensitiveContext():
        try:
            yield
        finally:
            await sync_to_async(connections.close_all)()
