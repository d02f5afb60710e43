"""Reading a `postgresql://` URL, without ever repeating its password."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ramet.core.errors import DatabaseError

# The URL can set each of these.
_DEFAULTS = {
    "application_name": "ramet",
    "connect_timeout": "5",
    # A peer that has vanished is noticed in about 15 s.
    "keepalives_idle": "5",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
    # Of several hosts, the primary.
    "target_session_attrs": "read-write",
}


@dataclass(frozen=True, slots=True)
class Address:
    name: str
    schema: str
    parameters: dict[str, Any] = field(repr=False)


def parse(url: str) -> Address:
    place, _, query = url.partition("?")
    schema, options = "ramet", []
    for option in filter(None, query.split("&")):
        if option.startswith("schema="):
            schema = unquote(option.removeprefix("schema="))
        else:
            options.append(option.replace("@", "%40"))
    given = _parameters(place, "&".join(options))
    if given is None:
        raise DatabaseError(
            "the database URL is not valid. It looks like postgresql://user:password@host:port/name"
            "?schema=ramet, with any @ / ? or % in the password percent-encoded. Its other options "
            "are libpq's."
        )
    if not re.fullmatch(r"(?!pg_)[A-Za-z_][A-Za-z0-9_]{0,62}", schema):
        raise DatabaseError(
            "the schema in the database URL must be 1 to 63 letters, digits and _, and must not "
            "begin with a digit or with pg_"
        )
    hosts, ports = given.get("host", "").split(","), given.get("port", "").split(",")
    servers = [
        f"{host}:{port}" if port else host
        for host, port in zip(hosts, ports * len(hosts), strict=False)
    ]
    name = f"postgresql://{','.join(servers)}/{given.get('dbname', '')}"
    if schema != "ramet":
        name += f"?schema={schema}"
    return Address(name, schema, {**_DEFAULTS, **given, "client_encoding": "UTF8"})


def _parameters(place: str, options: str) -> dict[str, Any] | None:
    """None also where part of a password would be taken for a host, a port or a database."""
    login, _, _ = place.partition("://")[2].rpartition("@")
    if "@" in login or "/" in login:
        return None
    # These errors quote the URL, so they must not become the context of ours.
    with suppress(psycopg.Error, UnicodeError):
        given: dict[str, Any] = conninfo_to_dict(f"{place}?{options}")
        if re.fullmatch(r"[0-9]{0,5}(,[0-9]{0,5})*", given.get("port", "")):
            return given
    return None
