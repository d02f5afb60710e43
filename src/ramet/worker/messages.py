"""Passing what an attempt writes to streams on to the engine."""

import secrets
import threading
from collections.abc import Callable

from ramet.authoring.attempts import RunningAttempt
from ramet.authoring.messages.streams import counted
from ramet.engine.attempts import Attempt
from ramet.store.messages.streams import Item

Write = Callable[[Attempt, Item], None]

# An activity may write from threads of its own. One lock serves all, since most never write.
_lock = threading.Lock()


class Execution(RunningAttempt, kw_only=True):
    """One execution of an attempt. The same attempt is executed again if it is lost."""

    attempt: Attempt
    send: Write
    _name: str = ""
    _written: tuple[int, int] = (0, 0)

    def write(self, name: str, payload: str) -> None:
        task = self.task
        with _lock:
            self._written = counted(self._written, payload, "attempt")
            self._name = self._name or secrets.token_hex(8)
        item = Item(task.key, name, task.call, payload, self._name, task.attempt)
        self.send(self.attempt, item)
