"""A copy of this checkout whose engine is compiled as the wheel's is."""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

ROOT = Path(__file__).parents[1]
FOLDERS = ("archive", "benchmarks", "fixtures", "games", "sources", "templates")
FILES = ("LICENSE", "README.md", "manage.py", "pyproject.toml", "setup.py")
EXTENSION = sysconfig.get_config_var("EXT_SUFFIX")


class BuildError(Exception):
    pass


@contextmanager
def compiled_product() -> Iterator[Path]:
    """Yield a temporary folder with the whole project and a compiled engine.

    A process uses it by having it first on `PYTHONPATH`, and by starting outside the checkout,
    since `python -m` looks in the working folder before that.
    """
    with TemporaryDirectory(prefix="vaza-compiled-") as scratch:
        folder = Path(scratch)
        copy_product(folder)
        cached = user_cache_path("vaza") / "engines" / digest_of(folder)
        if cached.exists():
            shutil.copytree(cached, folder, dirs_exist_ok=True)
        else:
            print(f"Compiling the engine (a few minutes) into {cached}", file=sys.stderr)
            compile_engine(folder, optimised=True)
            _cache_extensions(folder, cached)
        yield folder


def copy_product(folder: Path) -> None:
    ignored = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=ignored)
    for name in FILES:
        shutil.copy(ROOT / name, folder)


def digest_of(folder: Path) -> str:
    """Hash the engine's sources and the build tools, as the key of a cached build."""
    try:
        tools = [EXTENSION, version("mypy"), os.environ.get("CC"), os.environ.get("CFLAGS")]
    except PackageNotFoundError:
        raise BuildError("Compiling needs mypy: pip install -r requirements-dev.txt") from None
    digest = sha256(repr(tools).encode())
    for path in [folder / "setup.py", *sorted((folder / "games/engine").rglob("*.py"))]:
        digest.update(repr((path.relative_to(folder).as_posix(), path.read_bytes())).encode())
    return digest.hexdigest()[:20]


def has_compiler() -> bool:
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    return bool(shutil.which(compiler)) and Path(sysconfig.get_path("include"), "Python.h").exists()


def compile_engine(folder: Path, *, optimised: bool) -> None:
    if not has_compiler():
        raise BuildError("Compiling the engine needs a C compiler and Python's headers.")
    build = subprocess.run(
        [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"],
        cwd=folder,
        env=os.environ | {"MYPYC_OPT_LEVEL": "3" if optimised else "0"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    # The extensions are optional, so a build succeeds even when the C compiler does not.
    if build.returncode or not (folder / f"games/engine/compiled__mypyc{EXTENSION}").exists():
        raise BuildError(f"The engine did not compile.\n{build.stdout}")


def _cache_extensions(folder: Path, cached: Path) -> None:
    """Cache the extensions atomically, so that an interrupted run leaves no partial build."""
    cached.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cached.parent) as scratch:
        staged = Path(scratch, "build")
        for path in (folder / "games/engine").rglob(f"*{EXTENSION}"):
            copy = staged / path.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
        if not cached.exists():
            staged.rename(cached)
