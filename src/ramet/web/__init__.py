"""The web console. It needs the `ui` extra."""

from ramet.web.console import Console, app
from ramet.web.server import serve

__all__ = ["Console", "app", "serve"]
