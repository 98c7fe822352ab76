"""The real pages that training may use: all but those on the sites of the evaluation cases."""

import gzip
import json
import re
from pathlib import Path

from flin.page import Page, extract

_SECOND_LEVEL = re.compile(r"\.(?:co|com|org|gov|ac|net|edu)\.\w\w$")


def training_pages(pages: Path, cases: Path) -> dict[str, tuple[str, Page]]:
    """Each page's site and actions, by the page's name."""
    index = json.loads((pages / "index.json").read_bytes())
    sites = {name: _domain(entry["site"]) for name, entry in index.items()}
    lines = (line for path in cases.glob("pages-*.jsonl") for line in path.read_bytes().splitlines())
    barred = {sites.get(json.loads(line)["page"]) for line in lines}
    return {
        name: (site, extract(gzip.decompress((pages / f"{name}.html.gz").read_bytes())))
        for name, site in sites.items()
        if site not in barred
    }


def _domain(host: str) -> str:
    return ".".join(host.lower().split(".")[-3 if _SECOND_LEVEL.search(host) else -2 :])
