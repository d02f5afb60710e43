"""Showing a tree on stderr while it changes."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.live import Live
from rich.text import Text

from ramet import FoldedTree, Handle, Status
from ramet.cli import trees
from ramet.cli.terminal import console, plain

WIDTH = 10
_REFRESH = 0.1
# Reading a wide tree takes time from the worker, so pause for this many times as long as it took.
_PAUSE_FACTOR = 10
# How long an instance must stay blocked before we give up. A worker that has just started may
# clear the block.
_BLOCKED_PATIENCE = 1.5
# In a log, a fan-out's counts are written no more often than this.
_COUNTS_INTERVAL = 2.0


async def follow(
    handle: Handle[Any],
    work: Coroutine[Any, Any, Status],
    *,
    until_blocked: bool = False,
    stop: asyncio.Event | None = None,
    width: int = WIDTH,
) -> Status:
    """Show an instance's tree until `work` returns its status.

    The status is that of an open instance if `stop` is set first, or if it stays blocked.
    """
    working = asyncio.create_task(work)
    ends = [working, asyncio.create_task((stop or asyncio.Event()).wait())]
    screen, pause = console(stderr=True), _REFRESH
    unblocked_at, previous = time.monotonic(), None
    try:
        with _display(screen) as display:
            while not (await asyncio.wait(ends, timeout=pause, return_when="FIRST_COMPLETED"))[0]:
                began = time.monotonic()
                size = max(screen.height - 4, 2) if screen.is_interactive else 200
                root = await handle.folded_tree(width=width, size=size)
                display(root)
                if not (until_blocked and root.instance.blocked and await handle.is_stuck()):
                    unblocked_at = time.monotonic()
                elif root != previous and await handle.hold_groups(limit=1):
                    # The rest of a tree goes on beside a hold, so let it get as far as it can.
                    unblocked_at, previous = time.monotonic(), root
                elif began - unblocked_at > _BLOCKED_PATIENCE:
                    status = await handle.status()
                    if status.blocked:
                        return status
                pause = max(_REFRESH, _PAUSE_FACTOR * (time.monotonic() - began))
        return working.result() if working.done() else await handle.status()
    finally:
        for task in ends:
            task.cancel()
        await asyncio.gather(*ends, return_exceptions=True)


@contextmanager
def _display(screen: Console) -> Iterator[Callable[[FoldedTree], None]]:
    if not screen.is_interactive:
        yield _Changes(screen).write
        return
    # One line for each instance, so that the tree never grows taller than the screen.
    screen.soft_wrap = False
    with Live(console=screen, auto_refresh=False, transient=True) as live:

        def redraw(root: FoldedTree) -> None:
            text = trees.drawn(root, unicode=not screen.options.ascii_only)
            text.no_wrap, text.overflow = True, "ellipsis"
            live.update(text, refresh=True)

        yield redraw


class _Changes:
    """For a pipe or a log: a line for each change that is seen."""

    def __init__(self, screen: Console) -> None:
        self._screen = screen
        self._written: dict[tuple[str, str], str] = {}
        self._counts_due = 0.0

    def write(self, root: FoldedTree) -> None:
        counts_due = time.monotonic() >= self._counts_due
        self._write_branch(root, None, counts_due)
        if counts_due:
            self._counts_due = time.monotonic() + _COUNTS_INTERVAL

    def _write_branch(
        self, branch: FoldedTree, parent: FoldedTree | None, counts_due: bool
    ) -> None:
        instance = branch.instance
        parts = [trees.standing(instance.state, instance.compensation), trees.note(branch, parent)]
        self._write(instance.id, "", Text("  ").join(part for part in parts if part))
        if branch.folded and counts_due:
            self._write(instance.id, "children: ", trees.counted(branch.counts))
        for child in branch.children:
            if not branch.folded or child.instance.state == "failed" or child.instance.stranded:
                self._write_branch(child, branch, counts_due)

    def _write(self, id: str, topic: str, news: Text) -> None:
        if self._written.get((id, topic)) != news.plain:
            self._written[id, topic] = news.plain
            self._screen.print(Text.assemble(plain(id), "  ", topic, news))
