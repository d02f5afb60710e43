"""Passing what an attempt writes to streams on to the engine."""

import secrets
import threading
from collections.abc import Callable

from msgspec import Struct

from ramet.authoring.messages.streams import counted
from ramet.engine.attempts import Attempt
from ramet.store.messages.streams import Item

Write = Callable[[Attempt, Item], None]

# An activity may write from threads of its own. One lock serves all, since most never write.
_lock = threading.Lock()


class StreamWriter(Struct, eq=False, gc=False):
    """For one execution of an attempt. The same attempt is executed again if it is lost."""

    _attempt: Attempt
    _write: Write
    _execution: str = ""
    _written: tuple[int, int] = (0, 0)

    def __call__(self, name: str, payload: str) -> None:
        task = self._attempt.task
        with _lock:
            self._written = counted(self._written, payload, "attempt")
            self._execution = self._execution or secrets.token_hex(8)
        item = Item(task.key, name, task.call, payload, self._execution, task.attempt)
        self._write(self._attempt, item)
