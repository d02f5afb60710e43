"""The default of an option for which `None` is a value like any other."""

from typing import Any


class _Unset:
    def __repr__(self) -> str:
        return "<unset>"


UNSET: Any = _Unset()
