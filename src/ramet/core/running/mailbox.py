"""Where workflow code waits for signals of one name."""

import asyncio

from ramet.core.state.instance import InstanceState


class Mailbox:
    """The payloads stay in the instance's state, so that a new run need not copy them."""

    def __init__(self, instance: InstanceState, name: str, backlog: int = 0) -> None:
        self._instance = instance
        self._name = name
        # How many were there when the run began, and one entry for each that has come since.
        self._backlog = backlog
        self._arrivals: asyncio.Queue[None] = asyncio.Queue()

    def announce(self) -> None:
        """Let the code see one more of the signals that the instance has received."""
        self._arrivals.put_nowait(None)

    async def get(self) -> str:
        if self._backlog:
            self._backlog -= 1
        else:
            await self._arrivals.get()
        return self._instance.take_signal(self._name)
