"""Exporting to a folder, without harming what is already in it."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from archive.publishing.cldf.dataset import WrittenDataset, write_current
from archive.publishing.cldf.metadata import GENERATOR, METADATA

_TEMPORARY_PREFIX = ".vaza-export-"


class OccupiedError(Exception):
    """The path is in use for something else."""


def export_to(folder: Path) -> WrittenDataset:
    """Write the dataset, replacing an earlier export's files once all the new ones are whole."""
    if folder.exists() and not folder.is_dir():
        raise OccupiedError(f"{folder} is a file. Name a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    # Hidden entries, such as a repository's, share no name with the dataset's files.
    others = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    if others and not _is_an_export(folder):
        raise OccupiedError(
            f"{folder} holds {others[0]} and is no earlier export. Name a new or empty folder."
        )
    with TemporaryDirectory(prefix=_TEMPORARY_PREFIX, dir=folder) as temporary:
        written = write_current(Path(temporary))
        # The metadata goes first, so that an export cut short is still recognized as one.
        for path in sorted(Path(temporary).iterdir(), key=lambda path: path.name != METADATA):
            path.replace(folder / path.name)
    return written


def _is_an_export(folder: Path) -> bool:
    try:
        metadata = json.loads((folder / METADATA).read_bytes())
    except (FileNotFoundError, ValueError):
        return False
    is_ours = isinstance(metadata, dict) and GENERATOR.items() <= metadata.items()
    if is_ours and "dc:issued" in metadata:
        raise OccupiedError(f"{folder} holds a release. Name a new or empty folder.")
    return is_ours
