from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from archive.database.postgresql.server import server_at
from archive.database.postgresql.silence import on_silence
from archive.database.postgresql.watchdog import watchdog


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> psycopg.Connection:
        server = server_at(conn_params)
        with server.circuit_breaker():
            connection: psycopg.Connection = super().get_new_connection(conn_params)
        on_silence(connection, partial(watchdog, connection, server))
        return connection
