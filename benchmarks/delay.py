"""A loopback proxy that adds a delay to each round trip.

It is a process of its own, so that it takes no turns on the interpreter that is being timed. It
prints its port, and when its input closes, how many round trips it has passed.
"""

import contextlib
import queue
import socket
import sys
import threading
import time


class Proxy:
    def __init__(self, server_port: int, delay: float) -> None:
        self.round_trips = 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        self._server_port, self._delay = server_port, delay
        _spawn(self._accept)

    def _accept(self) -> None:
        while True:
            client, _ = self.listener.accept()
            server = socket.create_connection(("127.0.0.1", self._server_port))
            for each in client, server:
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            waiting, asked = queue.SimpleQueue(), threading.Event()
            _spawn(self._read_requests, client, waiting)
            _spawn(self._send_requests, waiting, server, asked)
            _spawn(self._pass_replies, server, client, asked)

    def _read_requests(self, client: socket.socket, waiting: queue.SimpleQueue) -> None:
        with contextlib.suppress(OSError):
            while data := client.recv(1 << 20):
                waiting.put((time.perf_counter() + self._delay, data))
        waiting.put(None)

    def _send_requests(
        self, waiting: queue.SimpleQueue, server: socket.socket, asked: threading.Event
    ) -> None:
        with contextlib.suppress(OSError):
            for due, data in iter(waiting.get, None):
                time.sleep(max(due - time.perf_counter(), 0))
                asked.set()
                server.sendall(data)
            server.shutdown(socket.SHUT_RDWR)

    def _pass_replies(
        self, server: socket.socket, client: socket.socket, asked: threading.Event
    ) -> None:
        with contextlib.suppress(OSError):
            while data := server.recv(1 << 20):
                self.round_trips += asked.is_set()
                asked.clear()
                client.sendall(data)
            client.shutdown(socket.SHUT_RDWR)


def _spawn(function, *arguments) -> None:
    threading.Thread(target=function, args=arguments, daemon=True).start()


if __name__ == "__main__":
    proxy = Proxy(int(sys.argv[1]), float(sys.argv[2]))
    print(proxy.listener.getsockname()[1], flush=True)
    sys.stdin.read()
    print(proxy.round_trips)
