"""Checks web addresses that come from administrators and platforms."""

import re

from urllib3.util import parse_url

from mashq import InputError

LOOPBACK = re.compile(r"(.+\.)?localhost|127(\.[0-9]{1,3}){3}|\[::1\]")
DEFAULT_PORTS = {"http": 80, "https": 443}


def secure_origin(address: str, what: str = "The address") -> str:
    """The scheme, host and port of an address, which must be HTTPS except on loopback."""
    try:
        # The parser that will make the call, so that the two cannot disagree about the host.
        url = parse_url(address)
    except ValueError:
        raise InputError(f'{what} "{address}" is not a web address.') from None
    if not url.host or url.auth or url.scheme not in DEFAULT_PORTS or not address.isprintable():
        raise InputError(f'{what} "{address}" must be a full address that starts with https://.')
    if url.scheme == "http" and not LOOPBACK.fullmatch(url.host):
        raise InputError(f'{what} "{address}" must use HTTPS. Plain HTTP is for loopback only.')
    port = "" if url.port in (None, DEFAULT_PORTS[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{url.host}{port}"
