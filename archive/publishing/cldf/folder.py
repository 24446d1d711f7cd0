"""Exporting to a folder, without harm to what is there."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from archive.publishing.cldf.dataset import Written, write_current
from archive.publishing.cldf.metadata import GENERATOR, METADATA

_UNFINISHED = ".vaza-export-"


class OccupiedError(Exception):
    """The path is in use for something else."""


def export_to(folder: Path) -> Written:
    """An earlier export's files are replaced once all the new ones are whole. Others stay."""
    if folder.exists() and not folder.is_dir():
        raise OccupiedError(f"{folder} is a file. Name a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    # Hidden entries, such as a repository's, share no name with the dataset's files.
    others = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    if others and not _is_an_export(folder):
        raise OccupiedError(
            f"{folder} holds {others[0]} and is no earlier export. Name a new or empty folder."
        )
    with TemporaryDirectory(prefix=_UNFINISHED, dir=folder) as draft:
        written = write_current(Path(draft))
        # The metadata goes first, so that an export cut short is still known for one.
        for path in sorted(Path(draft).iterdir(), key=lambda path: path.name != METADATA):
            path.replace(folder / path.name)
    return written


def _is_an_export(folder: Path) -> bool:
    try:
        described = json.loads((folder / METADATA).read_bytes())
    except (FileNotFoundError, ValueError):
        return False
    is_ours = isinstance(described, dict) and GENERATOR.items() <= described.items()
    if is_ours and "dc:issued" in described:
        raise OccupiedError(f"{folder} holds a release. Name a new or empty folder.")
    return is_ours
