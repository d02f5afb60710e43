"""Warning, once for each place and field, that a value does not arrive as it was sent."""

import logging
from collections.abc import Iterable

from ramet.core.values.comparing import Difference

logger = logging.getLogger("ramet")

# The names of a model's extras are data, so there may be no end to them.
_MAX_WARNINGS = 100


class Losses:
    def __init__(self, where: str) -> None:
        self._where = where
        self._told: set[str] = set()
        self._told_sender = False

    def without_hint(self, value: object) -> None:
        if not self._told_sender:
            name = type(value).__name__
            self._warn(f"has no type hint, so this {name} arrives as plain JSON data. Add the hint")
        self._told_sender = True

    def in_sending(self, lost: Iterable[Difference]) -> None:
        new = sorted(each for each in lost if each.path not in self._told)
        if new and len(self._told) < _MAX_WARNINGS:
            parts = (f"{each.path.lstrip('.') or 'it'} {each.what}" for each in new[:10])
            self._warn(f"does not arrive as it was sent: {'; '.join(parts)}")
            self._told.update(each.path for each in new)
        self._told_sender = True

    def in_reading(self, problems: Iterable[str]) -> None:
        # In the process that sent the value, a reader has nothing to add.
        for problem in () if self._told_sender else problems:
            if problem not in self._told and len(self._told) < _MAX_WARNINGS:
                self._told.add(problem)
                self._warn(problem)

    def _warn(self, problem: str) -> None:
        logger.warning("%s %s.", self._where, problem)
