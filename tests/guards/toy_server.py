"""granian and the adapter in a thread of this process, with any WSGI application behind them."""

import asyncio
import threading
from contextlib import contextmanager

from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

from archive.operations.server.adapter import WSGIAdapter
from archive.operations.server.port import wait_until_listening
from tests.running import free_port


@contextmanager
def toy_server(application):
    port, loop = free_port(), asyncio.new_event_loop()
    server = Server(
        WSGIAdapter(application),
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {}, "loggers": {}},
    )
    thread = threading.Thread(target=loop.run_until_complete, args=[server.serve()], daemon=True)
    thread.start()
    wait_until_listening("127.0.0.1", port)
    yield port
    loop.call_soon_threadsafe(server.stop)
    thread.join()
    loop.close()
