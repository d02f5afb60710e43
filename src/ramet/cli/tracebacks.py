"""Printing each traceback once.

`ramet run` is both the worker, which logs a failure, and the client, which reports it at the end.
And one mistake in a fan-out fails many children at the same line.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

_FRAME = re.compile(r'File ".*", line \d+')

# The frames that have been printed, or `None` if repeats are wanted. The worker logs from threads
# of its own, which a context variable would not reach.
_printed: set[str] | None = None


@contextmanager
def each_once() -> Iterator[None]:
    global _printed
    _printed = set()
    try:
        yield
    finally:
        _printed = None


def is_new(traceback: str) -> bool:
    """Whether to print it. From here on it counts as printed."""
    printed, frames = _printed, set(_FRAME.findall(traceback))
    if printed is None or not frames:
        return True
    new = not frames <= printed
    printed |= frames
    return new
