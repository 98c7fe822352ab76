"""Serves the playground and its sample pages."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from .samples import SAMPLES

_STATIC = Path(__file__).parent / "static"
# The preview frame inherits this policy, and adds a stricter one. Previewed pages need inline styles.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
    " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def add_to(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which a module can't be
    app.add_api_route("/", _index, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.mount("/samples", StaticFiles(directory=SAMPLES))


async def _index() -> FileResponse:
    headers = {"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"}
    return FileResponse(_STATIC / "index.html", headers=headers)
