"""Builds the wheel: the engine compiled by mypyc where a C compiler is found, else as it is."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import find_packages, setup

ENGINE = Path("games/engine")
# A module or package of one of these names stays interpreted. It checks input, makes words or JSON,
# counts odds, or runs once for a set of rules. The rest are on the path of a move or a sample.
INTERPRETED = {
    *("__init__", "adoption", "engine", "errors", "evaluation", "family", "formats", "moves"),
    *("notation", "odds", "order", "players", "questions", "record", "registry", "shorthand"),
    *("slugs", "spelling", "start", "table", "words"),
}
GCC_OPTIONS = (
    # mypyc's checks make a rule of one line look too long to inline.
    "-finline-limit=400",
    # On so long a file, this warning alone takes longer than an unoptimised build.
    "-Wno-misleading-indentation",
    *(["-fno-plt"] if sys.platform == "linux" else []),
)
DATA = ("templates", "fixtures")


def lacks_a_compiler():
    """Where that is plain, it spares a minute of writing C. Any other failure is allowed later."""
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "").split()
    return bool(compiler) and not shutil.which(compiler[0])


def extensions():
    # A compiled file in the checkout would hide edits to its source.
    if not {"bdist_wheel", "build_ext"} & set(sys.argv) or lacks_a_compiler():
        return []
    from mypyc.build import mypycify

    files = [
        path.as_posix()
        for path in sorted(ENGINE.rglob("*.py"))
        if INTERPRETED.isdisjoint(path.relative_to(ENGINE).with_suffix("").parts)
        and not path.stem.endswith(("words", "questions"))
        and path != ENGINE / "match.py"
    ]
    modules = mypycify(
        ["--config-file=", *files],
        group_name="games.engine.compiled",
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
    )
    for module in modules:
        module.optional = True
        if os.name == "posix":
            module.extra_compile_args = [*module.extra_compile_args, *GCC_OPTIONS]
    return modules


def files_under(folder, root):
    return [str(path.relative_to(root)) for path in Path(folder).rglob("*") if path.is_file()]


setup(
    packages=[
        *find_packages(include=["archive*", "games*", "sources*"]),
        *(f"archive.{name}" for name in DATA),
    ],
    package_dir={f"archive.{name}": name for name in DATA},
    package_data={
        "archive": files_under("archive/static", "archive"),
        **{f"archive.{name}": files_under(name, name) for name in DATA},
    },
    include_package_data=False,
    ext_modules=extensions(),
)
