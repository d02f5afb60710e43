"""The web console. It needs the `ui` extra."""

from ramet.web.console import Console, app
from ramet.web.server import DEFAULT_PORT, serve

__all__ = ["DEFAULT_PORT", "Console", "app", "serve"]
