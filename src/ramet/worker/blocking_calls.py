"""Warning of blocking I/O in workflow code, which every replay would do again.

The workflow's loop refuses asyncio's I/O, but it cannot see a plain `open()` or a socket. Python's
audit events can. They only warn, since a library may have good reason to read a file.
"""

import functools
import logging
import sys
from types import FrameType
from typing import Any

from ramet.core.running.runner import current_runner

logger = logging.getLogger("ramet")

_MOVE = "Workflow code runs again on every replay, so move that to an activity."
_ADVICE = {
    "open": f"opens a file. {_MOVE}",
    "os.mkdir": f"makes a folder. {_MOVE}",
    "os.remove": f"removes a file. {_MOVE}",
    "os.rename": f"renames a file. {_MOVE}",
    "os.system": f"runs a command. {_MOVE}",
    "subprocess.Popen": f"runs a command. {_MOVE}",
    "socket.connect": f"opens a connection. {_MOVE}",
    "sqlite3.connect": f"opens a database. {_MOVE}",
    # Python reports this one from 3.13 on.
    "time.sleep": "calls time.sleep(), which holds up every instance. Use `await asyncio.sleep()`.",
}
# Imports, tracebacks, time zones and log files do no harm when they are repeated.
_IGNORED_PACKAGES = frozenset(
    {"importlib", "_frozen_importlib", "_frozen_importlib_external", "zipimport"}
    | {"linecache", "traceback", "logging", "warnings", "zoneinfo", "pydantic"}
)
_warned: set[tuple[str, str]] = set()


@functools.cache
def watch_for_blocking_calls() -> None:
    """Only for tests and `ramet run`, since an audit hook cannot be removed.

    It slows every audited call in the process, such as `id()`, and so `copy.deepcopy`.
    """
    sys.addaudithook(_audit)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _ADVICE or (runner := current_runner()) is None:
        return
    workflow = runner.start.workflow
    if (workflow, event) not in _warned and (frame := _users_frame(sys._getframe(1))):
        _warned.add((workflow, event))
        logger.warning(
            "workflow %s, at %s:%d, %s",
            workflow,
            frame.f_code.co_filename,
            frame.f_lineno,
            _ADVICE[event],
            extra={"instance_id": runner.start.id},
        )


def _users_frame(frame: FrameType | None) -> FrameType | None:
    """The innermost frame outside the standard library, unless an ignored package made the call."""
    found = None
    while frame is not None:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package in _IGNORED_PACKAGES:
            return None
        if package == "ramet":
            break
        if found is None and package not in sys.stdlib_module_names:
            found = frame
        frame = frame.f_back
    return found
