"""The lines of a report: a figure, and whether it meets its target."""

from collections.abc import Callable
from typing import NamedTuple

from benchmarks import report
from benchmarks.report import duration, ratio

# What counts as "no slower" or "linear": within the noise of a shared machine.
FLAT = 1.3
# What counts as fast for a read that a person waits for, in seconds.
PROMPT = 0.1

Unit = Callable[[float], str]


class Line(NamedTuple):
    figure: str
    measured: str
    target: str = report.ABSENT
    result: str = report.ABSENT


def under(figure: str, value: float, limit: float, unit: Unit) -> Line:
    return Line(figure, unit(value), f"under {unit(limit)}", report.verdict(value < limit))


def at_least(figure: str, value: float, limit: float, unit: Unit) -> Line:
    return Line(figure, unit(value), f"at least {unit(limit)}", report.verdict(value >= limit))


def growth(figure: str, before: float, after: float, limit: float = FLAT) -> Line:
    line = under(figure, after / before, limit, ratio)
    return line._replace(measured=f"{duration(before)} to {duration(after)} ({line.measured})")
