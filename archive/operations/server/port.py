"""Reserving the port. granian binds with SO_REUSEPORT, so two archives would silently share one."""

import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address


@contextmanager
def reserved(host: str, port: int) -> Iterator[str]:
    """Yield the host's IP address, IPv4 if it has one. Raises `OSError` if the port is taken."""
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
    with socket.socket(family) as holder:
        socket.create_server(address, family=family).close()
        if sys.platform == "linux":
            # Here nothing listens until a web process has loaded. Meanwhile this socket lets
            # granian's bind, and makes the check above fail for any other `serve`.
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, True)
            holder.bind(address)
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, False)
        yield str(address[0])


def wait_until_listening(address: str, port: int) -> None:
    if ip_address(address).is_unspecified:
        address = "::1" if ":" in address else "127.0.0.1"
    while True:
        with suppress(OSError), socket.create_connection((address, port)):
            return
        time.sleep(0.01)
