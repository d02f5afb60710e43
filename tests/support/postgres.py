"""A throwaway PostgreSQL server on loopback."""

import functools
import itertools
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

StopMode = Literal["smart", "fast", "immediate"]


class Postgres:
    """A private server that lives as long as its `with` block.

    It is as durable as a stock server unless `settings` say otherwise::

        with Postgres({"fsync": "off"}) as server:
            url = server.create_database()

    With `standby_of` it is a copy of that server, and follows it until `promote`.
    """

    def __init__(
        self,
        settings: Mapping[str, str | int] | None = None,
        *,
        standby_of: "Postgres | None" = None,
    ) -> None:
        self.port = free_port()
        self._primary = standby_of
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 300,
            **(settings or {}),
        }
        self._database_numbers = itertools.count(1)

    @staticmethod
    def available() -> bool:
        """Whether this machine has the server's programs."""
        return _find_programs() is not None

    @staticmethod
    def version() -> str:
        """The server's version, such as `15.4`."""
        banner = subprocess.check_output([_program("postgres"), "--version"], text=True)
        return banner.split()[2]

    @property
    def url(self) -> str:
        """The URL of the database that the server starts with."""
        return self._url_of("postgres")

    def __enter__(self) -> Self:
        self._home = Path(tempfile.mkdtemp(prefix="ramet-postgres-"))
        self._data = self._home / "data"
        self._log = self._home / "server.log"
        try:
            self._initialise()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exc_info: object) -> None:
        try:
            self.stop("immediate")
        finally:
            shutil.rmtree(self._home)

    def start(self) -> None:
        """Start on the same port and data as before; return once connections are accepted."""
        self._run("pg_ctl", "start", "--wait", f"--log={self._log}")

    def stop(self, mode: StopMode = "immediate") -> None:
        """Stop the server if it is running. `immediate` is a crash: the next start recovers."""
        if (self._data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def restart(self, mode: StopMode = "immediate") -> None:
        """Stop and start, which breaks every open connection."""
        self.stop(mode)
        self.start()

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--wait")

    def require_password(self, role: str) -> None:
        """From the next restart on, `role` must give its password."""
        rules = self._data / "pg_hba.conf"
        rules.write_text(f"host all {role} 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")

    def log(self) -> str:
        """All that the server has logged."""
        return self._log.read_text(errors="replace")

    def create_database(self) -> str:
        """Create an empty database and return its URL."""
        name = f"ramet_{next(self._database_numbers)}"
        self._run("createdb", f"--maintenance-db={self.url}", name)
        return self._url_of(name)

    def _url_of(self, database: str) -> str:
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def _initialise(self) -> None:
        if account := unprivileged():
            os.chown(self._home, account["user"], account["group"])
        # --no-sync skips only the flush of the new cluster; the server's commits still sync.
        if self._primary is None:
            options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"]
            self._run("initdb", "--no-sync", *options)
        else:
            options = [f"--dbname={self._primary.url}", f"--pgdata={self._data}"]
            options += ["--write-recovery-conf", "--checkpoint=fast"]
            self._run("pg_basebackup", "--no-sync", *options)
        with (self._data / "postgresql.conf").open("a") as configuration:
            for name, value in self._settings.items():
                quoted = str(value).replace("'", "''")
                configuration.write(f"{name} = '{quoted}'\n")

    def _run(self, program: str, *arguments: str) -> None:
        # The caller's own PGPORT, PGHOSTADDR and the like must not steer us to another server.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("PG")}
        done = subprocess.run(
            [_program(program), *arguments],
            cwd=self._home,
            env={**environment, "PGDATA": str(self._data)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
            **unprivileged(),
        )
        if done.returncode != 0:
            log = self.log()[-2000:] if self._log.exists() else ""
            raise RuntimeError(f"{program} {' '.join(arguments)} failed:\n{done.stderr}{log}")


def free_port() -> int:
    """A loopback port that nothing listens on at this moment."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def unprivileged() -> dict[str, Any]:
    """Arguments for `subprocess` that drop root, as which PostgreSQL refuses to run."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _program(name: str) -> Path:
    folder = _find_programs()
    if folder is None:
        raise RuntimeError("PostgreSQL was not found: install its server, or put initdb on PATH.")
    return folder / name


@functools.cache
def _find_programs() -> Path | None:
    folders = []
    if initdb := shutil.which("initdb"):
        folders.append(Path(initdb).resolve().parent)
    if pg_config := shutil.which("pg_config"):
        folders.append(Path(subprocess.check_output([pg_config, "--bindir"], text=True).strip()))
    # Debian keeps the server's programs off PATH.
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return next((folder for folder in folders if (folder / "initdb").exists()), None)
