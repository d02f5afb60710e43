"""What an instance's row says of its signals and requests, so that a status needs no history."""

import msgspec

from ramet.core.stored.messages import Record


class Awaited(Record):
    name: str
    is_request: bool = False
    # JSON text.
    schema: str | None = None


class SignalState(Record):
    waiting_for: tuple[Awaited, ...] = ()
    # By name: how many signals are unread, and the `seq` of the oldest.
    unread: dict[str, tuple[int, int]] = {}  # noqa: RUF012
    # By name: how many the latest run has passed over.
    passed_over: dict[str, int] = {}  # noqa: RUF012


_NOTHING = SignalState()
_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(SignalState).decode


def encode_signal_state(state: SignalState) -> str:
    return _encode(state).decode()


def decode_signal_state(stored: str | None) -> SignalState:
    return _NOTHING if stored is None else _decode(stored)
