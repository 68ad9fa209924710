"""The built site on hosts that differ from GitHub Pages."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settled
from tests.site import SUB_PATH, PagesHandler, serve

LINK = "en/judge/?previous=3c&challenge=4c"
NGINX_CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
  include {types};
  default_type application/octet-stream;
  access_log off;
  {folders}
  server {{
    listen 127.0.0.1:{port};
    location {sub_path} {{ alias {site}/; }}
  }}
}}
"""
NGINX_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class RedirectingHandler(PagesHandler):
    """As Cloudflare Pages does: `a/index.html` moves to `a/`, and `404.html` to `404`."""

    def do_GET(self):
        address, mark, query = self.path.partition("?")
        if self.server.unplugged or not address.endswith(".html"):
            self.path = re.sub(r"/404$", "/404.html", self.path)
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", re.sub(r"(index)?\.html$", "", address) + mark + query)
        self.send_header("Content-Length", "0")
        return self.end_headers()


@contextmanager
def redirecting(site, _):
    with serve(site, handler=RedirectingHandler, compress=True) as server:
        yield server.url
        server.unplugged = True


@contextmanager
def nginx(site, folder):
    """With the types that its package comes with."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "This test needs nginx: run `.ci/install-browsers .venv/bin nginx`."
    built_with = subprocess.run([program, "-V"], capture_output=True, text=True).stderr
    types = Path(re.search(r"--conf-path=(\S+)", built_with)[1]).with_name("mime.types")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    folders = " ".join(f"{name}_temp_path {name};" for name in NGINX_FOLDERS)
    config = folder / "nginx.conf"
    config.write_text(
        NGINX_CONFIG.format(types=types, folders=folders, port=port, sub_path=SUB_PATH, site=site)
    )
    with subprocess.Popen([program, "-p", folder, "-c", config, "-e", "stderr"]) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}{SUB_PATH}"
        finally:
            process.terminate()


def is_listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("host", [nginx, redirecting])
def test_the_tools_start_and_the_offline_copy_opens(new_context, site, tmp_path, host):
    def use_the_site():
        page.goto(LINK)
        expect(page.locator("#verdict")).to_have_attribute("data-outcome", "wins")
        for address in ("en/", "en/scores/index.html", "en/practice"):
            page.goto(address)
            settled(page)

    with host(site, tmp_path) as url:
        page = new_context(base_url=url, service_workers="allow").new_page()
        page.goto(LINK)
        expect(page.locator("#verdict")).to_have_attribute("data-outcome", "wins")
        expect(page.locator("#lx-offline")).to_have_attribute("data-state", "ready")
        use_the_site()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    use_the_site()
    page.goto("en/no/such/page/")
    expect(page.locator("h1")).to_have_text("404")
