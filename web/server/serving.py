"""Runs the server until it is interrupted."""

from __future__ import annotations

import errno
import os
import socket
from collections.abc import Callable

from aiohttp import web

from apnap.model.errors import Invalid
from apnap.web.server.limits import Limits
from apnap.web.server.routes import application

LOOPBACK = "127.0.0.1"
_PARTING_SECONDS = 0.05  # for requests that are under way at Ctrl-C


def serve(port: int, limits: Limits, cards_address: str, ready: Callable[[str], None]) -> None:
    """`ready` is given the page's address, once that can be opened. With port 0 the system picks one."""
    with _listener(port) as listener:
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        web.run_app(
            application(limits, cards_address),
            sock=listener,
            handler_cancellation=True,
            shutdown_timeout=_PARTING_SECONDS,
            access_log=None,
            print=lambda banner: ready(address),
        )


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another `apnap web`"
        else:
            cause = f"cannot be used ({os.strerror(error.errno or 0)})"
        raise Invalid(f"port {port} {cause}; name another with --port, or let --port 0 pick a free one") from None
