"""Placing times along a line, with long idle stretches squeezed.

A batch that ran for a minute and was undone a day later would otherwise be two slivers.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ramet.web.wording import duration

# A stretch in which nothing begins or ends is squeezed if it lasts this many seconds, and this
# many times as long as all the shorter stretches together.
_IDLE_SECONDS = 5.0
_IDLE_RATIO = 4
_MOST_BREAKS = 3
# In percent of the line, like every position here.
_BREAK_WIDTH = 9.0
_TICK_SPACING = 11.0
_STEPS = (
    *(digit * 10.0**power for power in range(-3, 1) for digit in (1, 2, 5)),
    *(unit * amount for unit in (1, 60) for amount in (1, 2, 5, 10, 15, 30)),
    *(3600 * hours for hours in (1, 2, 3, 6, 12)),
    *(86400 * days for days in (1, 2, 7, 30, 90, 365)),
)


class Mark(NamedTuple):
    x: float
    label: str
    width: float = 0.0


class Axis:
    def __init__(self, times: Iterable[float]) -> None:
        points = sorted(set(times))
        if points[-1] - points[0] < 0.001:
            points.append(points[0] + 0.001)
        idle = _idle(points)
        busy = points[-1] - points[0] - sum(end - start for start, end in idle)
        scale = (100 - _BREAK_WIDTH * len(idle)) / busy
        self._times = sorted({points[0], points[-1], *(time for gap in idle for time in gap)})
        self._places = [0.0]
        self.breaks: list[Mark] = []
        self.ticks: list[Mark] = []
        for start, end in pairwise(self._times):
            x = self._places[-1]
            if (start, end) in idle:
                self.breaks.append(Mark(round(x, 2), duration(end - start), _BREAK_WIDTH))
                self._places.append(x + _BREAK_WIDTH)
            else:
                self._places.append(x + (end - start) * scale)
                self._add_ticks(x, self._places[-1], scale)

    def place(self, time: float) -> float:
        index = min(max(bisect_right(self._times, time), 1), len(self._times) - 1)
        (start, end), (left, right) = (
            each[index - 1 : index + 1] for each in (self._times, self._places)
        )
        return round(left + (right - left) * min(max((time - start) / (end - start), 0), 1), 2)

    def _add_ticks(self, left: float, right: float, scale: float) -> None:
        """Label one busy stretch. After a squeezed one, the labels count from where that ends."""
        step = min((s for s in _STEPS if s * scale >= _TICK_SPACING), default=_STEPS[-1])
        for n in range(1 if left else 0, int(100 / _TICK_SPACING) + 1):
            if (x := left + n * step * scale) < right - _TICK_SPACING / 2:
                label = f"{'+' if left else ''}{duration(n * step)}" if n else "0"
                self.ticks.append(Mark(round(x, 2), label))


def _idle(points: list[float]) -> list[tuple[float, float]]:
    gaps = sorted(pairwise(points), key=lambda gap: gap[0] - gap[1])
    lengths = [end - start for start, end in gaps]
    for count in range(min(_MOST_BREAKS, len(gaps) - 1), 0, -1):
        if lengths[count - 1] >= max(_IDLE_SECONDS, _IDLE_RATIO * sum(lengths[count:])):
            return gaps[:count]
    return []
