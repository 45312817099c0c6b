"""The address by which people reach the app, through a proxy or on their network."""

import os
import re
import socket
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import psutil

from sentorder.errors import InputError

ADDRESS_VARIABLE = "SENTORDER_ADDRESS"

_HOST_AND_PORT = re.compile(r"([\w.-]+|\[[0-9A-Fa-f:.]+\])(:(?P<port>[0-9]{1,5}))?")
# Only what reads the same in a link, a route, a cookie and the proxy's configuration.
_PREFIX = re.compile(r"(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*")
_STREAMLITS_OWN = ("/_stcore/", "/component/", "/media/", "/static/")


@dataclass(frozen=True)
class Address:
    """`url` ends with `prefix`, which is empty or like /ordering; neither ends with a slash."""

    url: str
    host: str
    prefix: str
    is_secure: bool


def parse_address(given: str) -> Address:
    def refusal(cause: str) -> InputError:
        return InputError(f"--address {given}: {cause}, as in https://lab.example/ordering")

    parts = re.fullmatch(r"(https?)://([^/]*)(.*)", given.strip(), re.IGNORECASE | re.DOTALL)
    if not parts:
        raise refusal("it must start with http:// or https://")
    scheme, authority, prefix = parts[1].lower(), parts[2].lower(), parts[3].rstrip("/")
    if "?" in given or "#" in given:
        raise refusal("it must end before any ? or #")
    if not (found := _HOST_AND_PORT.fullmatch(authority)):
        raise refusal("after // must come a host's name, and at most a port's number")
    if found["port"] and not 0 < int(found["port"]) < 2**16:
        raise refusal("the port must be from 1 to 65535, or left out")
    if not _PREFIX.fullmatch(prefix):
        raise refusal("the path must be names of a-z, A-Z, 0-9 and -_.~ between single slashes")
    if f"{prefix}/".startswith(_STREAMLITS_OWN):
        raise refusal(f"Streamlit needs /{prefix.split('/')[1]} for itself; choose another path")
    url = f"{scheme}://{authority}{prefix}"
    try:
        urlsplit(url)
    except ValueError:
        raise refusal("the host is not a valid name or IP address") from None
    return Address(url, found[1], prefix, scheme == "https")


def public_address() -> Address | None:
    """What this server was given as --address."""
    given = os.environ.get(ADDRESS_VARIABLE)
    return parse_address(given) if given else None


def path_prefix() -> str:
    return public.prefix if (public := public_address()) else ""


def network_address() -> str:
    """This machine's, in digits, as phones often cannot look its name up."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # sends nothing, and picks the route out (RFC 5737)
        return str(probe.getsockname()[0])
    # A room's own access point may have no route out.
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = (each for name, given in psutil.net_if_addrs().items() if name in up for each in given)
    own = (each.address for each in found if each.family == socket.AF_INET)
    return next((address for address in own if not address.startswith("127.")), "127.0.0.1")


def address_for_others(seen: str, served: str) -> str:
    """The address in the owner's browser, unless only their machine knows that name."""
    host, is_open = urlsplit(seen).hostname or "", not is_local(served)
    is_own_name = host.endswith(".local") or not re.search(r"[.:]", host)
    return served if is_open and (is_local(seen) or is_own_name) else seen


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in (None, "127.0.0.1", "localhost", "::1", "0.0.0.0")
