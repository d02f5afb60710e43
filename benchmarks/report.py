"""Figures as Markdown."""

from collections.abc import Iterable, Sequence

STORE_NAMES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}
ABSENT = "-"
FAILED = "**failed**"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{_three_digits(seconds)} s"
    if seconds >= 0.001:
        return f"{_three_digits(seconds * 1e3)} ms"
    return f"{_three_digits(seconds * 1e6)} µs"


def ratio(value: float) -> str:
    return f"{_three_digits(value)}\N{MULTIPLICATION SIGN}"


def megabytes(value: float) -> str:
    return f"{value:,.0f} MB"


def percent(fraction: float) -> str:
    return f"{_three_digits(fraction * 100)}%"


def _three_digits(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
