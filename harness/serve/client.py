"""A server of one's own and a client for it, for the tests, the benchmark and the pictures."""

import json
import os
import signal
import subprocess
import tempfile
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

PROGRAMS = Path(__file__).resolve().parents[2] / "candidates/programs"
HANG = "int main(void) {\n  for (volatile int spin = 1; spin;) continue;\n}\n"
Json = dict[str, Any]


class Server:
    """`tiltjudge serve` on a free port of the loopback, with a folder of its own."""

    def __init__(self, program: str, *options: str) -> None:
        self.home = tempfile.TemporaryDirectory()
        self.folder = Path(self.home.name)
        private = {"TMPDIR": self.home.name, "XDG_CACHE_HOME": self.home.name, "LC_ALL": "C"}
        self.process = subprocess.Popen(
            [program, "serve", "--port", "0", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env={**os.environ, **private},
        )
        assert self.process.stdout
        with self.process.stdout as output:
            self.address = output.readline().strip()
        self.parts = urlsplit(self.address)

    def stop(self) -> int:
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)

    def close(self) -> None:
        self.stop()
        self.home.cleanup()

    def workers(self) -> list[int]:
        """The processes that name its folder, or work in it."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                signs = os.readlink(process / "cwd") + (process / "cmdline").read_text(
                    errors="replace"
                )
            except OSError:
                continue
            if self.home.name in signs:
                found.append(int(process.name))
        return found

    def send(
        self,
        method: str,
        path: str,
        body: bytes | None = None,
        headers: dict[str, str] | None = None,
        source: str = "127.0.0.1",
    ) -> tuple[HTTPResponse, str]:
        """A path with no leading slash lies below the secret. `source` is a loopback address."""
        connection = HTTPConnection(
            "127.0.0.1", self.parts.port, timeout=60, source_address=(source, 0)
        )
        target = path if path.startswith("/") else self.parts.path + path
        connection.request(
            method, target, body, {"Content-Type": "application/json", **(headers or {})}
        )
        response = connection.getresponse()
        text = response.read().decode()
        connection.close()
        return response, text

    def ask(
        self, method: str, path: str, request: Json | None = None, source: str = "127.0.0.1"
    ) -> Json:
        body = None if request is None else json.dumps(request).encode()
        response, text = self.send(method, path, body, source=source)
        return {"status": response.status, **json.loads(text)}

    def add(self, code: str, source: str = "127.0.0.1", **more: Any) -> Json:
        return self.ask("POST", "jobs", {"code": code, "language": "c", **more}, source)

    def look(self, job: Json) -> Json:
        return self.ask("GET", f"jobs/{job['id']}")

    def finish(self, job: Json) -> Json:
        news: Json = {"state": "waiting", "version": 0}
        while news["state"] in ("waiting", "running"):
            news.update(self.ask("GET", f"jobs/{job['id']}?after={news['version']}"))
            assert news["status"] == 200, news
        return news

    def judge(self, code: str, **more: Any) -> Json:
        """What the job found, in English."""
        found: Json = self.finish(self.add(code, **more))["found"]["en"]
        return found
