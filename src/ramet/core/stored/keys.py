"""Keys: the names that instances have inside Ramet. Unlike an id, a key is never reused.

An attached child's key extends its parent's. So keys sort as a walk of the tree, parents first,
and a whole tree is one range of an index.
"""

import re
from collections.abc import Iterable
from hashlib import blake2b

from ramet.core.errors import LimitExceeded, PayloadError
from ramet.core.policies import shown

MAX_ID_BYTES = 512
ROOT_KEY_LENGTH = 27
# Sorts after every key, since keys are hexadecimal digits and dots.
AFTER_ALL_KEYS = "g"
# For SQL's LIKE: it matches the key of every attached child, and of no root.
ATTACHED_PATTERN = "%.%"
# A call is early if its `seq` is below this. The pattern finds any other call in a key.
EARLY_CALLS = 0x80
_LATE_CALL = re.compile(r"\.(?:2[89a-f]|[3-9a-f])")


def root_key(now: float, random_bits: int) -> str:
    """The time comes first, so that new rows land together at the end of each index."""
    return f"{int(now * 1000):011x}{random_bits:016x}"


def is_root_key(text: str) -> bool:
    return re.fullmatch(f"[0-9a-f]{{{ROOT_KEY_LENGTH}}}", text) is not None


def default_id(workflow: str, key: str) -> str:
    """The id of a root that was given none: its workflow, and the random part of its key."""
    return f"{workflow[:100]}-{key[-16:]}"


def id_digest(id: str) -> str:
    return _digest(id)


def receipt_key(token: str, key: str, message: str) -> str:
    """Names one request. The token is a root key and comes first, so that receipts sort by age."""
    return token + _digest(f"{key} {message}")[:16]


def root_key_after(last: str, random_bits: int) -> str:
    """A root key that sorts after `last`, for when the clock has not advanced since then."""
    return f"{int(last, 16) + 1 + random_bits:0{len(last)}x}"


def child_key(parent: str, call: int) -> str:
    digits = f"{call:x}"
    return f"{parent}.{len(digits):x}{digits}"


def abandoned_key(now: float, parent: str, call: int) -> str:
    """An abandoned child is the root of a tree of its own."""
    return root_key(now, int(_digest(child_key(parent, call))[:16], 16))


def tree_end(key: str) -> str:
    """The keys of an instance and its attached descendants are `key <= k < tree_end(key)`."""
    return key + "/"


def descendants_start(key: str) -> str:
    """Sorts after `key`, and before the key of each of its attached descendants."""
    return key + "."


def is_attached(key: str) -> bool:
    return "." in key


def child_towards(key: str, descendant: str) -> str:
    """The key of the child of `key` whose tree holds `descendant`."""
    end = descendant.find(".", len(key) + 1)
    return descendant if end < 0 else descendant[:end]


def ancestors(key: str) -> list[str]:
    """The keys above this one in its tree, root first."""
    return [key[:position] for position, character in enumerate(key) if character == "."]


def topmost(keys: Iterable[str]) -> list[str]:
    """In order, those that are not in another's tree."""
    found: list[str] = []
    for key in sorted(keys):
        if not found or key >= tree_end(found[-1]):
            found.append(key)
    return found


def tree_root(key: str) -> str:
    return key.partition(".")[0]


def tree_parent(key: str) -> str:
    """The key just above this one in its tree, or "" for a root."""
    return key.rpartition(".")[0]


def calls_in(key: str) -> list[int]:
    """The calls that lead from the root to this key."""
    return [int(part[1:], 16) for part in key.split(".")[1:]]


def comes_from_early_calls(key: str) -> bool:
    """Whether every call that leads from the root to this key is early."""
    return _LATE_CALL.search(key) is None


def call_towards(key: str, sender: str, call: int) -> int:
    """The call of `key` that led to this call of `sender`, or 0 if that is outside its tree."""
    if sender == key:
        return call
    return calls_in(sender)[key.count(".")] if sender.startswith(descendants_start(key)) else 0


def idempotency_key(key: str, call: int, *, undo: bool = False) -> str:
    return _digest(f"{key}:{call}:undo" if undo else f"{key}:{call}")


def ticket(kind: str, name: str, key: str) -> str:
    """The identity of a signal or a request, derived from its sender's `key`."""
    if not isinstance(key, str) or not key:
        raise PayloadError(f"a key must be text and not empty, but got {key!r:.80}")
    return _digest(f"{kind}\n{name}\n{key.encode(errors='surrogatepass').hex()}")


def check_id(id: object) -> str:
    if not isinstance(id, str) or not id:
        raise PayloadError(f"an id must be text and not empty, but got {shown(id)}")
    if len(id) > MAX_ID_BYTES or len(id.encode(errors="replace")) > MAX_ID_BYTES:
        raise LimitExceeded(f"the id {id[:60]!r}... is over {MAX_ID_BYTES} bytes")
    if not id.isprintable():
        raise PayloadError(f"the id {id!r} has a character that is not printable")
    # A subclass, such as an enum's member, cannot be stored or would be stored as other text.
    return str.__str__(id)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=16).hexdigest()
