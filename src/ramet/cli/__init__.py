"""The `ramet` command."""

from ramet.cli.app import main

__all__ = ["main"]
