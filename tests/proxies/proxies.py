"""Caddy and nginx on loopback, each with all its files in one folder."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.commands import ROOT, free_port, listening
from tests.rigs.phone import SERVER_NAME
from tests.xvfb import eventually

DEPLOY = ROOT / "deploy"

# Caddy's own authority signs the certificate, and is put in no trust store. Nothing is asked of the internet.
_CADDY_OPTIONS = """{{
    admin off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
}}
"""
_NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path temp;
    proxy_temp_path temp;
    fastcgi_temp_path temp;
    scgi_temp_path temp;
    uwsgi_temp_path temp;
    server {{
        listen 127.0.0.1:{port};
        {location}
    }}
}}
"""


def program(name):
    if not (path := shutil.which(name)):
        if os.environ.get("CI"):
            pytest.fail(f"CI must have {name}")
        pytest.skip(f"{name} is not on the PATH")
    return path


def deployed(file, name=SERVER_NAME, upstream=27816):
    """With a name put in, as the set-up page does it."""
    return (DEPLOY / file).read_text("utf-8").replace("cards.example.com", name).replace("27816", str(upstream))


def unit_flags(name, upstream):
    """Those that the systemd unit gives to `serve`."""
    (line,) = (line for line in deployed("paodekuai.service", name, upstream).splitlines() if "ExecStart=" in line)
    return line.partition("/paodekuai serve ")[2].split()


@contextmanager
def _running(command, folder, port, env=None):
    with (folder / "log").open("wb") as log, subprocess.Popen(command, stdout=log, stderr=log, env=env) as proxy:
        try:
            eventually(lambda: listening(port) or proxy.poll() is not None)
            assert proxy.poll() is None, (folder / "log").read_text("utf-8")
            yield
        finally:
            proxy.kill()


@contextmanager
def caddy(folder, port, upstream):
    """Runs deploy/Caddyfile at https://SERVER_NAME:port/. Gives the file of its certificate's authority."""
    folder.mkdir()
    options = _CADDY_OPTIONS.format(http=free_port(), https=port)
    (folder / "Caddyfile").write_text(options + deployed("Caddyfile", upstream=upstream), "utf-8")
    env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command, config = program("caddy"), ("--config", folder / "Caddyfile")
    subprocess.run([command, "validate", *config], env=env, check=True, capture_output=True)
    with _running([command, "run", *config], folder, port, env):
        eventually(lambda: "certificate obtained successfully" in (folder / "log").read_text("utf-8"))
        yield folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"


@contextmanager
def nginx(folder, port, location):
    folder.mkdir()
    (folder / "nginx.conf").write_text(_NGINX.format(port=port, location=location), "utf-8")
    with _running([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, port):
        yield
