"""Finds our own sample pages."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside this package; a checkout has them in data/.
SAMPLES = _PACKAGE / "samples" if (_PACKAGE / "samples").is_dir() else _PACKAGE.parent / "data" / "samples"


def read_samples() -> list[str]:
    # From bytes, so that line endings, and with them the page's id, are what a browser is sent.
    return [path.read_bytes().decode() for path in sorted(SAMPLES.glob("*.html"))]
