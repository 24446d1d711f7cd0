"""What is done to an untrusted file in a child process, through `run_isolated`.

Django is not set up there, so nothing here may import a model. PyAV and pikepdf are imported only
when they are needed, and so never by a process that serves pages.
"""

import os
from dataclasses import dataclass, field
from pathlib import Path

from sources.media.formats import FORMATS, PICTURES, CopyError
from sources.media.recognising import media_type_of
from sources.media.times import Span

#: In bytes. A PNG of the largest size takes about a quarter of it.
MEMORY = 2_500_000_000


@dataclass
class Findings:
    """A picture has `renditions`. Anything else may have its `copy`, or a `failure` to make it."""

    media_type: str
    renditions: dict[str, bytes] = field(default_factory=dict)
    copy: bytes | None = None
    failure: str | None = None


def examine(upload: Path, target: Path | None) -> Findings:
    """Recognise an upload and, given a `target` to work in, make its access copy too.

    Raises `RefusedFileError` or `OSError`.
    """
    found = Findings(media_type_of(upload))
    if FORMATS[found.media_type].family == PICTURES:
        from sources.media.pictures import renditions_of

        with upload.open("rb") as picture:
            found.renditions = renditions_of(picture, found.media_type)
    elif target:
        try:
            write_copy(upload, target, FORMATS[found.media_type].copy_type, None)
            found.copy = target.read_bytes()
        except CopyError as error:
            found.failure = str(error)
    return found


def write_copy(original: Path, target: Path, media_type: str, span: Span | None) -> None:
    """Fill the empty file at `target`. Raises `CopyError` or `OSError`."""
    if media_type == "application/pdf":
        from sources.media.pdf import cleaning

        return cleaning.write(original, target)
    from sources.media.recordings import writing

    parent = os.getppid()

    def stop_if_unwanted() -> None:
        """A long video takes hours, in which it can be erased, or the worker stopped."""
        if os.getppid() != parent or not target.exists():
            target.unlink(missing_ok=True)
            raise CopyError("The work was stopped.")

    return writing.write(original, target, media_type, span, stop_if_unwanted)
