"""The functions that `run_isolated` calls on untrusted files in a child process.

Django is not set up there, so nothing here may import a model. PyAV and pikepdf are imported only
when they are needed, and so never by a process that serves pages.
"""

import os
from dataclasses import dataclass, field
from pathlib import Path

from sources.media.detection import media_type_of
from sources.media.formats import FORMATS, PICTURES, CopyError
from sources.media.times import Span

#: The child's memory limit in bytes. The largest allowed PNG needs about a quarter of it.
MEMORY_LIMIT = 2_500_000_000


@dataclass
class Findings:
    """The result of `examine`. Only pictures have `renditions`, and only others have a `copy`."""

    media_type: str
    renditions: dict[str, bytes] = field(default_factory=dict)
    copy: bytes | None = None
    failure: str | None = None


def examine(upload: Path, target: Path | None) -> Findings:
    """Detect an upload's format and, if given a scratch file `target`, make its access copy.

    Raises `RefusedFileError` or `OSError`.
    """
    findings = Findings(media_type_of(upload))
    if FORMATS[findings.media_type].family == PICTURES:
        from sources.media.pictures import renditions_of

        with upload.open("rb") as picture:
            findings.renditions = renditions_of(picture, findings.media_type)
    elif target:
        try:
            write_copy(upload, target, FORMATS[findings.media_type].copy_type, None)
            findings.copy = target.read_bytes()
        except CopyError as error:
            findings.failure = str(error)
    return findings


def write_copy(original: Path, target: Path, media_type: str, span: Span | None) -> None:
    """Write an access copy or clip to the empty file `target`. Raises `CopyError` or `OSError`."""
    if media_type == "application/pdf":
        from sources.media.pdf import cleaning

        return cleaning.write(original, target)
    from sources.media.recordings import transcoding

    parent = os.getppid()

    def stop_if_unwanted() -> None:
        """Stop if the file was erased or the worker ended, since a long video takes hours."""
        if os.getppid() != parent or not target.exists():
            target.unlink(missing_ok=True)
            raise CopyError("The work was stopped.")

    return transcoding.write(original, target, media_type, span, stop_if_unwanted)
