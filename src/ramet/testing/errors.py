"""How the kit fails a test."""

from ramet.core.errors import Error


class ReplayError(Error):
    """The code does not fit a history."""


class StuckError(Error):
    """An instance is blocked, or the test waits for one that is held or can never close."""
