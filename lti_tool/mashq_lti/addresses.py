"""Checks web addresses that come from administrators and platforms."""

from urllib3.util import parse_url

from mashq import InputError

LOOPBACK = {"localhost", "127.0.0.1", "[::1]"}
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
    if url.scheme == "http" and url.host not in LOOPBACK and not url.host.endswith(".localhost"):
        raise InputError(f'{what} "{address}" must use HTTPS. Plain HTTP is for loopback only.')
    port = "" if url.port in (None, DEFAULT_PORTS[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{url.host}{port}"
