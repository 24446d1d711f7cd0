"""The peak memory of a real `serve` while it stores and serves a large recording. Linux only.

Run `python -m benchmarks.uploads [MEGABYTES]`.
"""

import hashlib
import io
import json
import os
import socket
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.cookiejar import CookieJar
from itertools import chain
from pathlib import Path
from time import perf_counter, sleep
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from PIL import Image

from benchmarks.memory import peak_megabytes

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]
MB = 1_000_000
PASSWORD = "a phrase for the benchmark"
READERS = 4
SOURCE = (
    "from sources.records.changes.apply import Change, apply_change;"
    "from sources.records.roles import OPERATOR;"
    "apply_change(Change(Source, 'trial', 0, {'title': 'Trial'}), OPERATOR)"
)


def noise(megabytes: int) -> Iterator[bytes]:
    """A WAV file, in pieces."""
    size = megabytes * MB
    sound = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 2, 48_000, 192_000, 4, 16)
    yield struct.pack("<4sI4s24s4sI", b"RIFF", size + 36, b"WAVE", sound, b"data", size)
    yield from (os.urandom(MB) for _ in range(megabytes))


class Editor:
    def __init__(self, site: str) -> None:
        self.site, self.cookies = site, CookieJar()
        self.open = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies)).open
        self.open(f"{site}/admin/login/").close()
        typed = urlencode({"username": "editor", "password": PASSWORD, "next": "/admin/"})
        self.open(Request(f"{site}/admin/login/", typed.encode(), self.headers())).close()

    def headers(self) -> dict[str, str]:
        return {"X-CSRFToken": next(c.value or "" for c in self.cookies if c.name == "csrftoken")}

    def upload(self, pieces: Iterable[bytes], size: int) -> str:
        """The address of the new file's page."""
        part = b'--edge\r\nContent-Disposition: form-data; name="%b"%b\r\n\r\n'
        opening = part % (b"title", b"") + b"Trial\r\n" + part % (b"file", b'; filename="a"')
        closing = b"\r\n--edge--\r\n"
        headers = self.headers() | {
            "Accept": "application/json",
            "Content-Type": "multipart/form-data; boundary=edge",
            "Content-Length": str(len(opening) + size + len(closing)),
        }
        body = chain([opening], pieces, [closing])
        with self.open(
            Request(f"{self.site}/desk/upload/sources.source/trial/", body, headers)
        ) as reply:
            return str(json.load(reply)["next"])

    def status_for(self, announced: int) -> int:
        try:
            self.upload([], announced)
        except HTTPError as refusal:
            return refusal.code
        return 200

    def wait_for(self, path: str) -> None:
        while True:
            try:
                self.open(Request(self.site + path, method="HEAD")).close()
                return
            except HTTPError as refusal:
                if refusal.code != 503:
                    raise
                sleep(1)

    def checksum_at(self, path: str) -> str:
        with self.open(self.site + path) as reply:
            return hashlib.file_digest(reply, "sha256").hexdigest()


@contextmanager
def serving(folder: str) -> Iterator[tuple[str, int]]:
    settings = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    settings["VAZA_DATA_DIR"] = folder
    user = ["add_user", "editor", "--role", "editor"]
    for step in (["setup", "--empty"], user, ["shell", "-c", SOURCE]):
        subprocess.run(
            [*MANAGE, *step],
            env=settings,
            input=PASSWORD.encode(),
            check=True,
            stdout=subprocess.DEVNULL,
        )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*MANAGE, "serve", "--port", str(port), "--processes", "1"]
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            assert any(b"Vaza is at" in line for line in server.stdout), "the server did not start"
            yield f"http://127.0.0.1:{port}", server.pid
        finally:
            server.terminate()


@contextmanager
def step(name: str, pid: int) -> Iterator[None]:
    began = perf_counter()
    yield
    print(f"| {name} | {perf_counter() - began:.1f} s | {peak_megabytes(pid):.0f} MB |")


def main(megabytes: int) -> None:
    sent = hashlib.sha256()

    def counted() -> Iterator[bytes]:
        for piece in noise(megabytes):
            sent.update(piece)
            yield piece

    Image.new("RGB", (10_000, 8000), "green").save(picture := io.BytesIO(), "PNG")
    with tempfile.TemporaryDirectory() as folder, serving(folder) as (site, pid):
        print("| Step | Time | Peak memory so far |\n|---|---|---|")
        with step("Sign in, and store and fetch 1 MB", pid):
            editor = Editor(site)
            editor.checksum_at(editor.upload(noise(1), MB + 44).rstrip("/") + ".wav")
        with step(f"Store {megabytes} MB", pid):
            address = editor.upload(counted(), megabytes * MB + 44).rstrip("/") + ".wav"
        with step("Wait for the worker to make its access copy", pid):
            editor.wait_for(address.removesuffix(".wav") + "/copy.wav")
        with (
            step(f"Serve it to {READERS} readers at once", pid),
            ThreadPoolExecutor(READERS) as pool,
        ):
            assert set(pool.map(editor.checksum_at, [address] * READERS)) == {sent.hexdigest()}
        with step("Refuse a request that announces 3 GB", pid):
            assert editor.status_for(3000 * MB) == 413
        with step("Store a PNG of 80 million pixels", pid):
            editor.upload([picture.getvalue()], picture.tell())
        assert not any(Path(folder, "incoming").iterdir()), "a temporary file was left behind"


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
