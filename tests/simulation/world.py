"""The outside world, which activities change and undos change back."""

import math

import ramet
from ramet.authoring.attempts import running_attempt

_DONE = math.inf


class Violation(BaseException):
    """A promise was broken. It is no `Exception`, so that the engine cannot absorb it."""

    def __init__(self, promise, detail):
        super().__init__(f"{promise}: {detail}")
        self.promise = promise


class Overdue(Exception):
    """The attempt has run past its timeout."""


class Death(BaseException):
    """The process dies here."""


def name_of(token):
    """A token is a step's name in its plan, and then what tells one run's call from another's."""
    return token.partition("#")[0]


class SimulatedServices:
    def __init__(self, rng):
        # The tokens of the calls whose effects exist.
        self.effects = set()
        self.undone = set()
        # Once it is mended, every attempt succeeds.
        self.mended = False
        # An outage that lasts until an operator ends it.
        self.down = True
        # One more than it takes to block the work, so that it also kills after a resume.
        self._deaths_left = 7
        self._rng = rng
        self._keys = {}
        self._owners = {}
        # The table of transactions' results: by key, `_DONE` or the `serial` of a tombstone.
        self._rows = {}

    def make(self, token, script, *, messy=False):
        """With `messy`, an attempt that fails may leave its effect."""
        self._check_key(token, ramet.current_activity().key)
        error = self.fate(script)
        unclear = isinstance(error, Overdue | Death) or messy
        # Remembering what was undone is the only defence against a worker that thaws late.
        if token not in self.undone and (error is None or (unclear and self._rng.random() < 0.6)):
            self.effects.add(token)
        if error is not None:
            raise error
        return f"made {token}"

    def unmake(self, token, script):
        attempt = ramet.current_activity()
        self._check_key(token, attempt.call_key)
        self._check_key(f"undo of {token}", attempt.key)
        error = self.fate(script)
        if error is None or (isinstance(error, Overdue) and self._rng.random() < 0.6):
            self.effects.discard(token)
            self.undone.add(token)
        if error is not None:
            raise error

    def transact(self, token, script):
        """A transaction or its undo. Only its row stops a late attempt: `undone` is not asked."""
        task, key = running_attempt.get().task, ramet.current_activity().key
        self._check_key(token if task.cause is None else f"undo of {token}", key)
        row = self._rows.get(key, 0)
        if row == _DONE:
            return
        if row >= task.serial:
            raise OSError("a tombstone has the key")
        error = self.fate(script)
        # Any failure but the code's own may be that of a commit whose reply was lost.
        unclear = error is not None and not isinstance(error, ramet.PermanentError)
        if error is None or (unclear and self._rng.random() < 0.3):
            self._rows[key] = _DONE
            if task.cause is None:
                self.effects.add(token)
            else:
                self.effects.remove(token)
                self.undone.add(token)
        if error is not None:
            raise error

    def check(self, task):
        """Whether a transaction has committed. If not, no attempt up to this one ever will."""
        if not self.mended and self._rng.random() < 0.1:
            raise OSError("the application's database is down")
        key = ramet.current_activity().key
        self._rows[key] = max(self._rows.get(key, 0), task.serial)
        return self._rows[key] == _DONE

    def fate(self, script):
        """How this attempt goes wrong, if it does."""
        first = ramet.current_activity().attempt == 1
        if self.mended:
            return None
        if script == "broken" or (script == "flaky" and first):
            return OSError("it is down")
        if script == "down" and self.down:
            return OSError("it is down for now")
        if script == "late" or (script == "late once" and first):
            return Overdue()
        if script == "refused":
            return ramet.PermanentError("it is not allowed")
        if script == "deadly" and self._deaths_left:
            self._deaths_left -= 1
            return Death()
        return None

    def _check_key(self, owner, key):
        if self._keys.setdefault(owner, key) != key:
            raise Violation("keys", f"{owner} has had two idempotency keys")
        if self._owners.setdefault(key, owner) != owner:
            raise Violation("keys", f"{owner} has the idempotency key of {self._owners[key]}")
