"""Socket options that each system spells in its own way."""

import socket


def keep_alive(connection: socket.socket, *, idle_seconds: int, interval_seconds: int, probes: int) -> None:
    """Probe a peer that has been silent, and drop it after so many unanswered probes."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, idle_seconds)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPINTVL, interval_seconds)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPCNT, probes)
