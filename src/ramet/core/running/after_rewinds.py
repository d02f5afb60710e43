"""What is new for the code once it has passed the point to which its run was rewound."""

import random
from collections.abc import Callable

from ramet.core.state import uuids
from ramet.core.stored.lookahead import Lookahead, RewindMark


class Generation:
    """A run's patches and seeded generators, both of which begin anew at the point of a rewind.

    The point lies within a step: the code has heard the last event and made the last command that
    the rewind did not cover.
    """

    def __init__(self, key: str, run: int, lookahead: Lookahead) -> None:
        # The number of the latest rewind whose point the code has passed.
        self.number = 0
        # The rewinds whose points the code has yet to pass, in reverse order.
        self.ahead = list(reversed(lookahead.rewinds))
        self.patches = {name: True for name, rewind in lookahead.patches if not rewind}
        self._key, self._run = key, run
        self._lookahead = lookahead
        self._generators: dict[str, random.Random] = {}
        self._commands = 0

    def generator(self, purpose: str, make: Callable[[str], random.Random]) -> random.Random:
        if purpose not in self._generators:
            self._generators[purpose] = make(self._seed_for(purpose))
        return self._generators[purpose]

    def renewed(self, bits: int, step: int) -> int:
        """A `ramet.uuid()` value drawn in this step, after the rewinds ahead have renewed it."""
        return uuids.renew(bits, (mark for mark in reversed(self.ahead) if step >= mark.step))

    def advance(self, step: int, commands: int) -> RewindMark | None:
        """Note the code's progress. Returns the rewind whose point it has just passed, if any."""
        self._commands += commands
        passed = None
        while (
            self.ahead and step >= self.ahead[-1].step and self._commands >= self.ahead[-1].commands
        ):
            passed = self.ahead.pop()
            self.number = passed.number
            self.patches = {name: True for name, holds in self.patches.items() if holds}
            self.patches.update(
                (name, True) for name, rewind in self._lookahead.patches if rewind == self.number
            )
            for purpose, generator in self._generators.items():
                generator.seed(self._seed_for(purpose))
        return passed

    def is_new(self, step: int) -> bool:
        """Whether the history does not show this step, so that the code takes it as if live."""
        first = self._lookahead.new_step
        return first is not None and step >= first and not self.ahead

    def _seed_for(self, purpose: str) -> str:
        return uuids.seed_of(self._key, self._run, purpose, self.number)
