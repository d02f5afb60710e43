"""A throwaway PgBouncer on loopback, in transaction mode."""

import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.postgres import free_port, unprivileged

PROGRAM = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")

_CONFIGURATION = """
[databases]
postgres = host=127.0.0.1 port={server_port} user=postgres

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {connections}
server_round_robin = 1
log_connections = 0
log_disconnections = 0
"""


class PgBouncer:
    """Shares a few connections to `server` among all clients, a different one each time."""

    def __init__(self, server, connections=2):
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self._configuration = _CONFIGURATION.format(
            server_port=server.port, port=self.port, connections=connections
        )

    def __enter__(self):
        self._home = Path(tempfile.mkdtemp(prefix="ramet-pgbouncer-"))
        self._home.chmod(0o755)
        file = self._home / "pgbouncer.ini"
        file.write_text(self._configuration)
        file.chmod(0o644)
        with (self._home / "log").open("w") as log:
            self._process = subprocess.Popen(
                [PROGRAM, file], stdin=subprocess.DEVNULL, stderr=log, **unprivileged()
            )
        give_up = time.monotonic() + 30
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > give_up:
                log = self.log()
                self.__exit__()
                raise RuntimeError(f"PgBouncer did not start:\n{log}")
            time.sleep(0.01)
        return self

    def __exit__(self, *exc_info):
        self._process.kill()
        self._process.wait()
        shutil.rmtree(self._home)

    def log(self):
        return (self._home / "log").read_text()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
