"""Web addresses, and their origins."""

import re
from urllib.parse import urlsplit

from flin.browser.records import BrowserError

_PORTS = {"http": 80, "https": 443}
_LOCAL_HOST = re.compile(r"(?:localhost|127\.0\.0\.1)(?:[:/]|$)")
_HOST = re.compile(r"[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#].*)?")
_FILE = re.compile(r"[^/]*\.(?:html?|php|aspx?|jsp)(?:[?#].*)?")


def with_scheme(target: str) -> str | None:
    """The address of a bare host such as example.com/shop; None for anything else."""
    if _LOCAL_HOST.match(target):
        return f"http://{target}"
    return f"https://{target}" if _HOST.fullmatch(target) and not _FILE.fullmatch(target) else None


def is_web(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))


def origin_of(url: str) -> str:
    """Scheme, host and port, as browsers write them. An address with no host is its own origin."""
    parts = urlsplit(url.removeprefix("blob:"))
    if parts.scheme == "file":
        return "file://"
    if not parts.hostname:
        return url.partition("#")[0]
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    port = "" if parts.port in {None, _PORTS.get(parts.scheme)} else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def checked_origin(given: object) -> str:
    """An origin that the caller lists."""
    try:
        if isinstance(given, str) and is_web(given) and "*" not in given and urlsplit(given).hostname:
            return origin_of(given)
    except ValueError:  # its port or its brackets
        pass
    raise BrowserError(f"{given!r} is not an origin: write it as https://pay.example, with no wildcard.")
