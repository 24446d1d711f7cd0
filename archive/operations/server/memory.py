"""Keeping a web process small, and free of pauses."""

import ctypes
import gc
import platform
from importlib import import_module

from django.conf import settings

_M_ARENA_MAX = -8


def settle() -> None:
    """Call it before the server's threads begin."""
    if platform.libc_ver()[0] == "glibc":
        # Or each thread keeps a heap as large as the most that it has ever used.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    import_module(settings.ROOT_URLCONF)
    gc.collect()
    # Without the loaded code to search, a full collection is quick enough to be frequent.
    gc.freeze()
    gc.set_threshold(20_000, 1, 1)
