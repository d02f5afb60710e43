"""A ledger of what the activities of worker processes did."""

import contextlib
import json
import os
from pathlib import Path
from typing import NamedTuple

import ramet
from tests.support.waiting import until


class Attempt(NamedTuple):
    """One attempt of an activity or an undo, as the outside world saw it."""

    action: str
    name: str
    key: str
    call_key: str | None
    pid: int


class EffectLedger:
    """The outside world, in a folder that activities in any process write to.

    Like a careful real service, it makes an effect once for each idempotency key, and remembers
    the keys that were undone so that a thawed worker cannot bring an effect back.

    It takes no lock, so a worker that is frozen while it reads or writes holds nobody else up:
    an attempt is one append to a file, and an open gate is an empty file.
    """

    def __init__(self, path):
        self.path = Path(path)
        self._gates = self.path / "gates"
        self._gates.mkdir(parents=True, exist_ok=True)
        self._attempts = self.path / "attempts"
        self._attempts.touch()

    def apply(self, name):
        """From an activity: make the effect `name` under the call's key."""
        self._record("apply", name)

    def revert(self, name):
        """From an undo: remove the effect of the call that it undoes."""
        self._record("revert", name)

    def note(self, name):
        """From an activity or an undo: record the attempt, and change no effect."""
        self._record("note", name)

    def effects(self):
        """The sorted names of the effects in place. One made under two keys appears twice."""
        rows = self.attempts()
        undone = {row.call_key for row in rows if row.action == "revert"}
        made = {row.key: row.name for row in reversed(rows) if row.action == "apply"}
        return sorted(name for key, name in made.items() if key not in undone)

    def attempts(self, action=None, name=None):
        """Every `apply`, `revert` and `note` so far, repeats included, oldest first."""
        rows = []
        for line in self._attempts.read_text().splitlines():
            # An append that is under way, or that a kill cut short, has not happened.
            with contextlib.suppress(json.JSONDecodeError):
                rows.append(Attempt(*json.loads(line)))
        return [row for row in rows if action in (None, row.action) and name in (None, row.name)]

    def open(self, gate):
        """Let everything through that waits at `gate`, now or later."""
        (self._gates / gate).touch()

    def is_open(self, gate):
        return (self._gates / gate).exists()

    async def wait_at(self, gate):
        """From an async activity or undo: wait until the test opens `gate`."""
        await until(lambda: self.is_open(gate), timeout=None)

    def _record(self, action, name):
        activity = ramet.current_activity()
        attempt = Attempt(action, name, activity.key, activity.call_key, os.getpid())
        with self._attempts.open("ab", buffering=0) as file:
            file.write(f"\n{json.dumps(attempt)}".encode())
