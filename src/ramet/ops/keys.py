"""Which keys the stored values need, and sealing them all with the first."""

from collections import Counter
from dataclasses import dataclass

from ramet.core.errors import UsageError
from ramet.core.sealed import MARK, Sealed, parse_token
from ramet.store import sealed_columns
from ramet.store.driver import Row, Transaction
from ramet.store.sealed_columns import Table, Visited
from ramet.store.sealing import known_keys
from ramet.store.sealing.sealer import GIVE_KEYS, current, stays_clear


@dataclass(frozen=True, slots=True)
class KeyStatus:
    """What is stored under which key. A key that is not in `sealed` is no longer needed."""

    encrypted: bool
    # The ids of this process's keys. The first is the one that it seals with.
    keys: list[str]
    # How many values each key has sealed, by id; and how many are in clear.
    sealed: dict[str, int]
    clear: int


def count_rows(tx: Transaction) -> int:
    return sum(sealed_columns.count_rows(tx, table) for table in sealed_columns.TABLES)


def count_page(tx: Transaction, table: Table, after: Row | None) -> tuple[Visited, Counter[str]]:
    """The values of the next rows, by the id of their key. Those in clear count under `""`."""
    found = Counter[str]()

    def count(value: str, owner: str, is_text: bool) -> str:
        if value.startswith(MARK):
            found[parse_token(value).key_id] += 1
        elif not stays_clear(value, is_text):
            found[""] += 1
        return value

    return sealed_columns.visit_page(tx, table, after, count, writes=False), found


def status(tx: Transaction, found: Counter[str]) -> KeyStatus:
    sealer = current()
    return KeyStatus(
        encrypted=known_keys.ENCRYPTED in known_keys.read(tx),
        keys=list(sealer.keys.ids) if sealer and sealer.keys else [],
        sealed={id: count for id, count in sorted(found.items()) if id},
        clear=found[""],
    )


def rotate_page(tx: Transaction, table: Table, after: Row | None) -> Visited:
    """A value that cannot be opened is left as it is."""
    sealer = current()
    if sealer is None or sealer.keys is None:
        raise UsageError(f"a rotation needs keys. {GIVE_KEYS}")
    done = f"{MARK}{sealer.keys.ids[0]}{MARK}"

    def seal_again(stored: str, owner: str, is_text: bool) -> str:
        if stored.startswith(done):
            return stored
        value = sealer.open(stored, owner, is_text)
        if type(value) is Sealed or value.startswith(MARK):
            return stored
        return sealer.seal(value, owner, is_text)

    return sealed_columns.visit_page(tx, table, after, seal_again, writes=True)
