"""Reading a stored history back: folding every event, and replaying the code of one run."""

from collections import deque
from collections.abc import Iterable
from itertools import count, repeat

from ramet.core.running.runner import Heard, Stored
from ramet.core.running.settling import Settled
from ramet.core.state.folding import fold
from ramet.core.state.instance import InstanceState
from ramet.core.stored import events as ev
from ramet.core.stored.lookahead import NOTHING_AHEAD, Lookahead

# The folds of these events change nothing that running code reads, so they may be ahead of it.
_PLAIN = frozenset(
    {
        ev.ActivityScheduled,
        ev.ActivityCompleted,
        ev.ChildInitiated,
        ev.ChildStarted,
        ev.ChildCompleted,
    }
)
_AHEAD = 200


class Replay:
    """The events that are still to be read, and those that a rewind has put off."""

    def __init__(self) -> None:
        self.stored: deque[Stored] = deque()
        # Plain events that have been folded ahead of the code. They come before `stored`.
        self.folded: deque[Stored] = deque()
        # The run whose code is replayed, if any is.
        self.run = 0
        self.lookahead = NOTHING_AHEAD
        # The `seq` of the next event to be fed.
        self.fed_until = 0
        # The rewinds that have yet to end, the next one last.
        self.rewinds = list(self.lookahead.rewinds)
        self._put_off: list[Heard] = []

    def expect(self, run: int, lookahead: Lookahead) -> None:
        self.run, self.lookahead = run, lookahead
        self.rewinds = list(reversed(lookahead.rewinds))

    @property
    def lacks_settled(self) -> bool:
        """Whether more must be fed before the code can be replayed: see `Settled`."""
        return 0 < self.fed_until <= self.lookahead.last_settled

    def collect_settled(self) -> Settled | None:
        """Call this as the run begins, when all the events still to be read are that run's."""
        if not self.lookahead.last_settled:
            return None
        settled = Settled()
        settled.collect(event for _, _, event in self.stored)
        return settled

    def feed(self, seq: int, at: float, events: Iterable[ev.Event]) -> None:
        self.stored.extend(zip(count(seq), repeat(at), events, strict=False))
        if self.stored:
            self.fed_until = self.stored[-1][0] + 1

    def take(self, instance: InstanceState) -> tuple[int, ev.Event]:
        """The next event, which has been folded. The instance has the event's time.

        Plain events are folded many at once, which is faster than folding and running in turns.
        """
        stored, folded = self.stored, self.folded
        if not folded:
            instance.seq = stored[0][0]
            is_plain = type(stored[0][2]) in _PLAIN
            for _ in range(min(_AHEAD, len(stored)) if is_plain else 1):
                _, at, event = stored[0]
                if is_plain and type(event) not in _PLAIN:
                    break
                instance.at = at
                fold(instance, event)
                folded.append(stored.popleft())
        seq, instance.at, event = folded.popleft()
        return seq, event

    def skip(self, instance: InstanceState, seq: int, event: ev.Event) -> list[Heard] | None:
        """Skip a covered event. The last skip returns the events that the code must hear."""
        if type(event) in ev.HEARD:
            self._put_off.append((seq, event, instance.at, instance.clock))
        if seq != self.rewinds[-1].end:
            return None
        self.rewinds.pop()
        put_off, self._put_off = self._put_off, []
        # The rewind may have dropped signals.
        kept = {seq for signals in instance.unread.values() for seq, _ in signals}
        return [
            each for each in put_off if type(each[1]) is not ev.SignalReceived or each[0] in kept
        ]
