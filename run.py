"""Run Kiin from a clone, with nothing installed but Python.

    python run.py serve [--demo]    any `kiin` command
    python run.py test              the tests; further arguments go to pytest
    python run.py test -m thorough  the long sweeps, which the line above leaves out

The first run makes `.venv` beside this file and installs what Kiin needs into it.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Does nothing unless the project's dependencies may have changed."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT) + extras.encode())
    stamp = ENVIRONMENT / f"installed-{wanted.hexdigest()[:16]}"
    if stamp.exists():
        return
    print(f"Installing what Kiin needs into {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extras}"]
    if subprocess.run(pip, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The installation failed. The lines above say why.")
    stamp.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Kiin needs Python 3.11 or later.")
    is_test = arguments[:1] == ["test"]
    install("[test]" if is_test else "[postgres]" if os.environ.get("KIIN_DATABASE_URL") else "")
    if is_test:
        os.chdir(ROOT)
        # The tests start Kiin hundreds of times, and each start would compile it anew.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Tests often wait for a server, so there is one more worker than there are cores.
    workers = min((os.cpu_count() or 1) + 1, 6)
    pytest = ["pytest", f"--numprocesses={workers}", "--dist=loadfile", "-m", "not thorough"]
    command = [str(PYTHON), "-m", *([*pytest, *arguments[1:]] if is_test else ["kiin", *arguments])]
    if os.name == "nt":
        # There, exec would give the prompt back while Kiin still runs.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
