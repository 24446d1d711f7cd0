"""A worker for Django's Tasks that also requeues lost chunks and survives a database outage."""

import logging
import time

from django.db import InterfaceError, OperationalError, connection
from django.utils.crypto import get_random_string
from django_tasks_db.management.commands import db_worker
from django_tasks_db.models import DBTaskResult

from archive.database.outages import first_line_of
from games.lab.jobs.queue import rescue

SECONDS_IDLE = 0.1
SECONDS_BETWEEN_RESCUES = 5

logger = logging.getLogger(__name__)


class Worker(db_worker.Worker):
    def __init__(self) -> None:
        super().__init__(
            queue_names=["*"],
            excluded_queue_names=[],
            backend_name="default",
            worker_id=get_random_string(32),
            # With these, `run` runs one task if there is one, and returns.
            batch=True,
            max_tasks=1,
            interval=0,
            startup_delay=False,
        )
        self._rescue_due = 0.0

    def work(self, until_idle: bool = False) -> None:
        while self.running:
            try:
                if self._run_next_task():
                    continue
                if until_idle:
                    return
                time.sleep(SECONDS_IDLE)
            except (InterfaceError, OperationalError) as error:
                logger.warning("The database did not answer: %s", first_line_of(error))
                connection.close()
                time.sleep(SECONDS_BETWEEN_RESCUES)

    def _run_next_task(self) -> bool:
        if time.monotonic() >= self._rescue_due:
            rescue()
            self._rescue_due = time.monotonic() + SECONDS_BETWEEN_RESCUES
        # `run` would take SQLite's write lock even to find nothing.
        if not DBTaskResult.objects.ready().exists():
            return False
        self.run()
        return True
