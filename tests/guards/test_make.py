"""The Makefile, in a folder of its own, with one tiny package to install and no index."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

pytestmark = [pytest.mark.standalone, pytest.mark.xdist_group("make")]

WHEEL = {
    "tiny.py": "WORDS = 'The site is served.'",
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tiny-1.dist-info/RECORD": "",
}


def make_run(folder):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    done = subprocess.run(
        ["make", "run", f"PYTHON={sys.executable}"],
        cwd=folder,
        env=variables | {"PIP_NO_INDEX": "1"},
        capture_output=True,
        text=True,
    )
    assert "The site is served." in done.stdout, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copy(Path(__file__).parents[2] / "Makefile", folder)
    with ZipFile(folder / "tiny-1-py3-none-any.whl", "w") as wheel:
        for name, content in WHEEL.items():
            wheel.writestr(name, content)
    (folder / "requirements.txt").write_text("./tiny-1-py3-none-any.whl\n")
    (folder / "manage.py").write_text("import tiny; print(tiny.WORDS)")
    make_run(folder)
    return folder


@pytest.fixture
def venv(installed, tmp_path):
    return shutil.copytree(installed, tmp_path / "checkout", symlinks=True) / ".venv"


def test_a_venv_that_was_left_without_pip_is_made_again(venv):
    shutil.rmtree(venv)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    make_run(venv.parent)


def test_a_venv_whose_interpreter_is_gone_is_made_again(venv):
    for link in venv.glob("bin/python*"):
        link.unlink()
        link.symlink_to(venv / "removed")
    make_run(venv.parent)


def test_a_package_whose_install_was_cut_short_is_installed_again(venv):
    (venv / ".installed").unlink()
    (packages,) = venv.glob("lib/*/site-packages")
    for name in ("tiny.py", "tiny-1.dist-info/INSTALLER", "tiny-1.dist-info/RECORD"):
        (packages / name).unlink()
    make_run(venv.parent)


def test_a_sound_venv_is_kept(venv):
    (venv / "mine").touch()
    assert "pip install" not in make_run(venv.parent)
    (venv / ".installed").unlink()
    assert "pip install" in make_run(venv.parent)
    assert (venv / "mine").exists()
