"""Starting the app from the command line, exactly as `streamlit run app.py` would."""

import errno
import os
import socket
from pathlib import Path

from streamlit.web import cli

from sentorder import open_study
from sentorder.errors import InputError
from sentorder.server.address import ADDRESS_VARIABLE, parse_address
from sentorder.server.hosting import STUDY_VARIABLE
from sentorder.study import Study

_USUAL_PORTS = range(8501, 8601)


def launch(location: str | None, host: str, port: int | None, address: str | None) -> None:
    """Serve a study, or the demo, until interrupted."""
    public = None if address is None else parse_address(address)
    os.environ.pop(STUDY_VARIABLE, None)
    os.environ.pop(ADDRESS_VARIABLE, None)
    asked, port = port, _free_port(host, port)
    if location is not None:
        # Refuses a bad, read-only or moved study before the server starts.
        with open_study(location) as study:
            port = asked or _port_as_before(study, host) or port
            study.remember("port", port)
            os.environ[STUDY_VARIABLE] = study.location
    options = [f"--server.address={host}", f"--server.port={port}", "--logger.hideWelcomeMessage=1"]
    if public:
        os.environ[ADDRESS_VARIABLE] = public.url
        options += [
            f"--server.baseUrlPath={public.prefix}",
            # Lets the websocket's origin in, even if the proxy rewrites the Host header.
            f"--browser.serverAddress={public.host}",
        ]
    cli.main(["run", str(_app_script()), *options], prog_name="streamlit")


def _port_as_before(study: Study, host: str) -> int | None:
    """People's links, and the answers that wait in their browsers, belong to that port."""
    if not (port := study.recall("port")):
        return None
    try:
        return _free_port(host, int(port))
    except InputError as error:
        raise InputError(
            f"{error}. The study's links lead to that port: stop what has it, which may be this "
            "study's own server, or name another with --port"
        ) from None


def _app_script() -> Path:
    package = Path(__file__).parents[1]
    installed = package / "_app" / "app.py"
    return installed if installed.exists() else package.parent / "app.py"


def _free_port(host: str, wanted: int | None) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in [wanted] if wanted else _USUAL_PORTS:
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            # Windows reserves whole ranges of ports, and denies access to them.
            if wanted or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                cause = str(error.strerror).partition(" (while")[0]
                raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None
        else:
            return port
    raise InputError("the usual ports are all in use; name a free one with --port")
