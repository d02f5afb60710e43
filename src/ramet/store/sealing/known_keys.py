"""The rows of `meta` that say that a database is encrypted, and which keys have sealed in it."""

from collections.abc import Mapping

from ramet.core.errors import DefinitionError
from ramet.core.sealed import parse_token
from ramet.store.driver import Transaction
from ramet.store.query import Query
from ramet.store.sealing.keys import Keys, decrypt, encrypt

ENCRYPTED = "encrypted"

_READ = Query("SELECT name, value FROM @meta")
_ADD = Query("INSERT INTO @meta VALUES (?, ?) ON CONFLICT (name) DO NOTHING")


def read(tx: Transaction) -> dict[str, str]:
    return dict(tx.query(_READ))


def check(meta: Mapping[str, str], keys: Keys) -> None:
    """Two keys under one id would each take the other's values to be damaged."""
    for id in keys.ids:
        sample = meta.get(f"key {id}")
        if sample is not None and decrypt(keys, parse_token(sample)) is None:
            raise DefinitionError(
                f"the key {id} is not the one that this database knows by that id. Use the key "
                "that it was given first, or give this one an id of its own."
            )


def add(tx: Transaction, keys: Keys) -> None:
    """Do this before anything is sealed. From then on, no process can write in clear."""
    tx.execute(_ADD, ENCRYPTED, "1")
    tx.execute(_ADD, f"key {keys.ids[0]}", str(encrypt(keys, "sample", "meta")))
    check(read(tx), keys)
