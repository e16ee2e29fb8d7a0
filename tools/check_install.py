"""Install Kiin from a wheel and from a git URL, outside the checkout, and use the demo that each serves.

Usage: python tools/check_install.py

The git URL installs what is committed.
"""

import re
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.server import Server  # noqa: E402
from tests.support.visitor import Visitor, words  # noqa: E402


def pip(python: Path | str, *arguments: object) -> None:
    quiet = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([python, "-m", "pip", *map(str, arguments), *quiet], check=True)


def check(source: object, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    pip(folder / "bin" / "python", "install", source)
    began = time.monotonic()
    with Server("--demo", command=[folder / "bin" / "kiin"], cwd=folder) as server:
        visitor = Visitor(server.url, "ja")
        visitor.get("/healthz").raise_for_status()
        seconds = time.monotonic() - began
        lobby = visitor.sign_in("demo-matsu", server.printed_like(r"both is (\S+)"))
        assert "対局" in words(lobby) and "demo-take" in words(lobby)
        game = visitor.get(re.search(r"/games/\d+", lobby.text)[0])
        for path in re.findall(r'"(/static/[^"]+)"', game.text):
            visitor.get(path).raise_for_status()
    print(f"{folder.name}: the demo was ready in {seconds:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", temporary, ROOT)
        check(next(Path(temporary).glob("*.whl")), Path(temporary) / "wheel")
        check(f"git+{ROOT.as_uri()}", Path(temporary) / "git")
