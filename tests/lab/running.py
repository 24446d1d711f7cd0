"""Starting jobs, and playing them in the test's own process."""

from games.lab.forms import FORMS_BY_KIND, JOB
from games.lab.jobs import queue
from games.lab.jobs.chunks import play_chunk


def designed(kind="comparison", **asked):
    return FORMS_BY_KIND[kind].design(asked, JOB)


def started(user=None, **asked):
    return queue.start(designed(**asked), user)


def played(experiment, chunks=None):
    for chunk in list(experiment.chunks.all() if chunks is None else chunks):
        play_chunk.call(chunk.pk)
    experiment.refresh_from_db()
    return experiment


def finished(**asked):
    return played(started(**asked))
