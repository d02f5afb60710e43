"""The client."""

import functools
from collections.abc import AsyncIterator
from typing import Any, ParamSpec, Self, TypeVar, overload

from ramet.authoring.workflows import Workflow, result_serializer
from ramet.client.connection import Connection
from ramet.client.grouping import Grouped
from ramet.client.handle import PAGE, Handle, status_page
from ramet.client.status import Status
from ramet.core.errors import DefinitionError
from ramet.core.policies import choice, count, label
from ramet.core.states import Compensation, State
from ramet.core.stored.keys import check_id
from ramet.core.stored.messages import Start
from ramet.core.stored.routes import DEFAULT_QUEUE
from ramet.store import instances, views
from ramet.store.database import Location, Store
from ramet.store.views import Filter
from ramet.telemetry import tracing

P = ParamSpec("P")
R = TypeVar("R")


class Client:
    """Starts and steers instances. It needs no workflow code.

    With `create=False`, a database that does not exist is an error.
    """

    def __init__(self, db: Location, *, create: bool = True) -> None:
        self._use(Connection(functools.partial(Store.open, db, create=create)))

    @classmethod
    def _over(cls, connection: Connection) -> Self:
        client = cls.__new__(cls)
        client._use(connection)
        return client

    def _use(self, connection: Connection) -> None:
        self._connection = connection
        self._start_root = Grouped[Start, tuple[str, int]](
            lambda starts: connection.write(instances.start_roots, starts)
        )

    async def __aenter__(self) -> Self:
        try:
            await self._connection.store()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._start_root.finish()
        await self._connection.close()

    async def start(
        self, workflow: Workflow[P, R], /, *args: P.args, **kwargs: P.kwargs
    ) -> Handle[R]:
        """Start an instance. If its id is taken, the handle is that one's, with `created=False`."""
        _check_startable(workflow)
        definition, options = workflow._definition, workflow._options
        arguments = definition.signature.encode(args, kwargs, options.rules.max_payload_size)
        store = await self._connection.store()
        key = store.new_key()
        start = Start(
            key,
            options.id or f"{definition.name[:100]}-{key[-16:]}",
            definition.name,
            definition.version,
            options.queue or DEFAULT_QUEUE,
            store.now(),
            arguments,
            rules=options.rules,
            memo=options.memo,
            id_reuse=options.id_reuse or "never",
        )
        with tracing.starting(start):
            holder, run = await self._start_root(start, arguments.size())
        return Handle(
            self._connection, start.id, result_serializer(workflow), holder, run, holder == key
        )

    async def run(self, workflow: Workflow[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
        """Start an instance, and wait for its result."""
        return await (await self.start(workflow, *args, **kwargs)).result()

    @overload
    def get(self, id: str) -> Handle[Any]: ...
    @overload
    def get(self, id: str, workflow: Workflow[..., R]) -> Handle[R]: ...
    def get(self, id: str, workflow: Workflow[..., Any] | None = None) -> Handle[Any]:
        """A handle by id. Its calls raise `NotFound` if there is no such instance."""
        return Handle(self._connection, check_id(id), result_serializer(workflow))

    async def list(
        self,
        parent: str | None = None,
        root: str | None = None,
        workflow: str | Workflow[..., Any] | None = None,
        state: State | None = None,
        version: int | None = None,
        compensation: Compensation | None = None,
    ) -> AsyncIterator[Status]:
        """The instances that meet every filter: roots oldest first, each followed by its tree."""
        wanted = await self._filter(parent, root, workflow, state, version, compensation)
        after = None
        while wanted is not None:
            page = await self._connection.read(status_page, wanted, after)
            for after, status in page:  # noqa: B007
                yield status
            if len(page) < PAGE:
                return

    async def _filter(
        self,
        parent: str | None,
        root: str | None,
        workflow: str | Workflow[..., Any] | None,
        state: State | None,
        version: int | None,
        compensation: Compensation | None,
    ) -> Filter | None:
        """`None` if `parent` or `root` does not exist, so that nothing can match."""
        name = workflow.name if isinstance(workflow, Workflow) else workflow
        others = (
            None if name is None else label(name, "workflow"),
            None if state is None else choice(state, State, "state"),
            None if version is None else count(version, "version", 2**31 - 1),
            None if compensation is None else choice(compensation, Compensation, "compensation"),
        )
        keys = {
            id: await self._connection.read(views.key_of, check_id(id))
            for id in (parent, root)
            if id is not None
        }
        return (
            None
            if None in keys.values()
            else Filter(keys.get(parent or ""), keys.get(root or ""), *others)
        )


def _check_startable(workflow: object) -> None:
    if not isinstance(workflow, Workflow):
        raise DefinitionError(
            f"a client starts a workflow, but got {workflow!r}. Put @ramet.workflow on the "
            "function, or name it with ramet.by_name()."
        )
    for option in ("step", "parent_close", "wait_for_cancellation"):
        if getattr(workflow._options, option) is not None:
            raise DefinitionError(
                f"the option {option} is only for a child, but a client is starting {workflow.name}"
            )
