"""Install the last commit in each supported way, and use `vaza serve` from another folder.

Run as `python -m tests.installs SCRATCH-FOLDER [DATABASE-URL]`, with an empty database if any.
It needs git, a C compiler and PyPI.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

from tests.running import serving

ROOT = Path(__file__).parents[1]
STORED = ROOT / "tests/games/engine/records/format-1-manilha-macao.json"
PAGES = ("/", "/variants/manilha-macao/play/", "/static/archive/site.css", "/admin/login/")


def pip(venv, *arguments, **variables):
    command = [venv / "bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*command, *arguments], env=os.environ | variables, check=True)


def check(venv, folder, database, *, compiled):
    folder.mkdir(exist_ok=True)
    where = [venv / "bin/python", "-c", "import games.engine.core.state as t; print(t.__file__)"]
    module = subprocess.check_output(where, cwd=folder, text=True).strip()
    assert Path(module).is_relative_to(venv), module
    assert module.endswith(".py") != compiled, module
    stored = json.loads(STORED.read_text())
    with serving(folder, [venv / "bin/vaza"], processes=2, DATABASE_URL=database) as site:
        for path in PAGES:
            assert urlopen(site + path).status == 200
        record = json.dumps(stored["record"]).encode()
        reply = json.load(urlopen(f"{site}/api/v1/variants/manilha-macao/play/", record))
    assert reply["deals"] == stored["result"]["deals"]
    print(f"Served from an install, {'compiled' if compiled else 'interpreted'}.", flush=True)


def main(scratch, database=""):
    venv, wheels, address = scratch / "venv", scratch / "wheels", f"git+{ROOT.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)

    pip(venv, "install", address, CC="no-such-compiler")
    check(venv, scratch / "served", database, compiled=False)

    pip(venv, "uninstall", "--yes", "vaza")
    pip(venv, "wheel", "--no-deps", "--wheel-dir", wheels, address)
    pip(venv, "install", *wheels.glob("vaza-*.whl"))
    # The archive that the first install made: an upgrade must open it.
    check(venv, scratch / "served", database, compiled=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), *sys.argv[2:])
