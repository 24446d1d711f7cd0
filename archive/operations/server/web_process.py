"""What each web process does as it starts. It is spawned, so Django is not yet set up."""

import atexit
import gc
import multiprocessing
import os
import tempfile
import threading
from importlib import import_module
from multiprocessing.connection import Connection

from django.conf import settings
from django.utils.module_loading import import_string

from archive.operations.server.adapter import WSGIAdapter


def load_application(host: str, temporary_folder: str, loaded: Connection) -> WSGIAdapter:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    settings.DEBUG = False
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host]
    tempfile.tempdir = temporary_folder
    application = WSGIAdapter(import_string(settings.WSGI_APPLICATION))
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    # Without the loaded code to search, a full collection is quick enough to be frequent.
    gc.freeze()
    gc.set_threshold(20_000, 1, 1)
    # granian's threads can panic if they meet an interpreter that is being finalized. A forked
    # process skips that step too. By then the request threads have been joined.
    atexit.register(os._exit, 0)
    loaded.send(True)
    return application


def _exit_with_parent() -> None:
    """granian stops its processes on a signal, but cannot if it is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
