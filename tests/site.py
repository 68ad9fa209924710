"""Building the site and serving it as GitHub Pages does: under a sub-path, with a 404 page."""

import gzip
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SUB_PATH = "/games/lexio/"


def build_site(folder, project=ROOT):
    """Run a strict build, and return the finished process."""
    return subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(folder)],
        cwd=project,
        env=os.environ | {"SITE_URL": f"http://127.0.0.1{SUB_PATH}"},
        capture_output=True,
        text=True,
    )


def copy_project(folder):
    """A copy of the sources to edit, sharing the installed packages and the build's cache."""
    for name in ("docs", "lexio_rules", "macros"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    (ROOT / ".cache").mkdir(exist_ok=True)
    for name in ("node_modules", ".cache"):
        (folder / name).symlink_to(ROOT / name)
    return folder


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


@cache
def _gzipped(path, modified):
    return gzip.compress(path.read_bytes(), 6)


class PagesHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def do_GET(self):
        if self.server.unplugged:
            self.close_connection = True
            return
        address = self.path.partition("?")[0]
        self.server.requests.append(address)
        folder = Path(self.server.folder)
        path = folder / address.removeprefix(SUB_PATH).lstrip("/")
        if address.endswith("/"):
            path /= "index.html"
        found = address.startswith(SUB_PATH) and ".." not in address and path.is_file()
        self.send_file(path if found else folder / "404.html", 200 if found else 404)

    def send_file(self, path, status):
        zipped = self.server.compress
        body = _gzipped(path, path.stat().st_mtime_ns) if zipped else path.read_bytes()
        for part, fault in list(self.server.faults.items()):
            if part in path.as_posix():
                status, body = fault(body)
        self.send_response(status)
        is_page = body.startswith(b"<html>")
        self.send_header("Content-Type", "text/html" if is_page else self.guess_type(str(path)))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if zipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.send_body(body)

    def send_body(self, body):
        self.wfile.write(body)

    def log_message(self, *args):
        pass


class PagesServer(ThreadingHTTPServer):
    """`folder` may be changed while it runs; `requests` lists the paths asked for."""

    unplugged = False
    request_queue_size = 64

    def __init__(self, folder, handler=PagesHandler, compress=False):
        super().__init__(("127.0.0.1", 0), handler)
        self.folder, self.compress, self.requests = folder, compress, []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.faults = {}

    @contextmanager
    def spoiling(self, part, fault):
        """For files whose path has this part, `fault(body)` gives the status and body to send.

        Unlike a route in the browser, it reaches shared workers and leaves the HTTP cache on.
        """
        self.faults[part] = fault
        try:
            yield
        finally:
            del self.faults[part]

    @contextmanager
    def holding(self, part):
        """These downloads wait until the block ends. Yields a list that grows with each."""
        released, asked = threading.Event(), []

        def hold(body):
            asked.append(part)
            released.wait()
            return 200, body

        try:
            with self.spoiling(part, hold):
                yield asked
        finally:
            released.set()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)


@contextmanager
def serve(folder, **options):
    with PagesServer(folder, **options) as server:
        threading.Thread(target=partial(server.serve_forever, 0.05), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


if __name__ == "__main__":
    built = build_site(sys.argv[1])
    sys.exit(built.stdout + built.stderr if built.returncode else 0)
