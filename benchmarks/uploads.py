"""The peak memory of a real `serve` while it stores and serves a large recording. Linux only.

Run `python -m benchmarks.uploads [MEGABYTES]`.
"""

import hashlib
import io
import json
import os
import struct
import sys
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.cookiejar import CookieJar
from itertools import chain
from pathlib import Path
from time import perf_counter, sleep
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from PIL import Image

from benchmarks.load.commands import add_writers, serving
from benchmarks.load.crowd import EDITOR
from benchmarks.load.curators import PASSWORD
from benchmarks.memory import peak_megabytes
from benchmarks.site.archives import environment, manage
from benchmarks.site.servers import HOST

MB = 1_000_000
READERS = 4
SOURCE = (
    "from sources.records.changes.apply import Change, apply_change;"
    "from sources.records.roles import OPERATOR;"
    "apply_change(Change(Source, 'trial', 0, {'title': 'Trial'}), OPERATOR)"
)


def noise(megabytes: int) -> Iterator[bytes]:
    """Yield a WAV file of random noise, in chunks."""
    size = megabytes * MB
    sound = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 2, 48_000, 192_000, 4, 16)
    yield struct.pack("<4sI4s24s4sI", b"RIFF", size + 36, b"WAVE", sound, b"data", size)
    yield from (os.urandom(MB) for _ in range(megabytes))


class Editor:
    def __init__(self, site: str) -> None:
        self.site, self.cookies = site, CookieJar()
        self.open = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies)).open
        self.open(f"{site}/admin/login/").close()
        form = urlencode({"username": EDITOR, "password": PASSWORD, "next": "/admin/"})
        self.open(Request(f"{site}/admin/login/", form.encode(), self.headers())).close()

    def headers(self) -> dict[str, str]:
        return {"X-CSRFToken": next(c.value or "" for c in self.cookies if c.name == "csrftoken")}

    def upload(self, chunks: Iterable[bytes], size: int) -> str:
        """Upload a file, and return the URL of its page."""
        part = b'--edge\r\nContent-Disposition: form-data; name="%b"%b\r\n\r\n'
        opening = part % (b"title", b"") + b"Trial\r\n" + part % (b"file", b'; filename="a"')
        closing = b"\r\n--edge--\r\n"
        headers = self.headers() | {
            "Accept": "application/json",
            "Content-Type": "multipart/form-data; boundary=edge",
            "Content-Length": str(len(opening) + size + len(closing)),
        }
        body = chain([opening], chunks, [closing])
        with self.open(
            Request(f"{self.site}/desk/upload/sources.source/trial/", body, headers)
        ) as response:
            return str(json.load(response)["next"])

    def status_for(self, announced: int) -> int:
        try:
            self.upload([], announced)
        except HTTPError as error:
            return error.code
        return 200

    def wait_for(self, path: str) -> None:
        while True:
            try:
                self.open(Request(self.site + path, method="HEAD")).close()
                return
            except HTTPError as error:
                if error.code != 503:
                    raise
                sleep(1)

    def checksum_at(self, path: str) -> str:
        with self.open(self.site + path) as response:
            return hashlib.file_digest(response, "sha256").hexdigest()


def set_up(env: dict[str, str]) -> None:
    """Create an empty archive with the editor and a source to upload to."""
    manage(env, "setup", "--empty")
    add_writers(env)
    manage(env, "shell", "--command", SOURCE)


@contextmanager
def step(name: str, pid: int) -> Iterator[None]:
    began = perf_counter()
    yield
    print(f"| {name} | {perf_counter() - began:.1f} s | {peak_megabytes(pid):.0f} MB |")


def main(megabytes: int) -> None:
    sent = hashlib.sha256()

    def counted() -> Iterator[bytes]:
        for chunk in noise(megabytes):
            sent.update(chunk)
            yield chunk

    Image.new("RGB", (10_000, 8000), "green").save(picture := io.BytesIO(), "PNG")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        set_up(env := environment(folder))
        port, pid = stack.enter_context(serving(env, 0))
        print("| Step | Time | Peak memory so far |\n|---|---|---|")
        with step("Sign in, and store and fetch 1 MB", pid):
            editor = Editor(f"http://{HOST}:{port}")
            editor.checksum_at(editor.upload(noise(1), MB + 44).rstrip("/") + ".wav")
        with step(f"Store {megabytes} MB", pid):
            path = editor.upload(counted(), megabytes * MB + 44).rstrip("/") + ".wav"
        with step("Wait for the worker to make its access copy", pid):
            editor.wait_for(path.removesuffix(".wav") + "/copy.wav")
        with (
            step(f"Serve it to {READERS} readers at once", pid),
            ThreadPoolExecutor(READERS) as pool,
        ):
            assert set(pool.map(editor.checksum_at, [path] * READERS)) == {sent.hexdigest()}
        with step("Refuse a request that announces 3 GB", pid):
            assert editor.status_for(3000 * MB) == 413
        with step("Store a PNG of 80 million pixels", pid):
            editor.upload([picture.getvalue()], picture.tell())
        assert not any((folder / "incoming").iterdir()), "a temporary file was left behind"


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
