"""Builds the wheel: the engine compiled by mypyc where a C compiler is found, else as it is."""

import sys
from pathlib import Path

from setuptools import find_packages, setup

# The modules on the path of a move. The rest check input or make words, and stay interpreted.
COMPILED = {
    "games/engine": "cards chance dealing hidden state tricks",
    "games/engine/manilha": "duties rules scoring state view",
    "games/engine/daun_tiga": "hands rules stakes state view",
}
DATA = ("templates", "fixtures")


def extensions():
    # A compiled file in the checkout would hide edits to its source.
    if not {"bdist_wheel", "build_ext"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    files = [f"{folder}/{name}.py" for folder in COMPILED for name in COMPILED[folder].split()]
    modules = mypycify(["--config-file=", *files], group_name="games.engine.compiled")
    for module in modules:
        module.optional = True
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
