"""The version of the scripts, styles and pictures, which is part of their addresses."""

from hashlib import sha256
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "web" / "static"


def version() -> str:
    """One for them all, so that modules can import each other by relative addresses with no build step."""
    digest = sha256()
    for path in sorted(FOLDER.rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]
