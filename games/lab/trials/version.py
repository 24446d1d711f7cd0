"""The engine version, by which a result says what code made it."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import games.engine


@cache
def engine_version() -> str:
    """A digest of the source of the engines and the trials. It is the same compiled or not."""
    digest = sha256()
    for folder in (Path(games.engine.__file__).parent, Path(__file__).parent):
        files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.py")}
        for name in sorted(files):
            digest.update(f"{name}\0{files[name].read_text(encoding='utf-8')}\0".encode())
    return digest.hexdigest()[:12]
