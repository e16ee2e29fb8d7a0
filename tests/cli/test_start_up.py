import subprocess
import sys

from benchmarks.start_up import COMMANDS, FILES
from kiin.cli import _SECTIONS

EACH_COMMAND = """
import sys
from kiin.cli import main
for command in sys.argv[1:]:
    try:
        main(command.split())
    except SystemExit as end:
        assert not end.code, command
    assert "django" not in sys.modules, command
"""


def test_a_diagram_loads_no_rulebooks_wording(tmp_path):
    (tmp_path / "game.kifu").write_bytes(FILES["game.kifu"])
    script = f"{EACH_COMMAND}assert 'kiin.presentation.wording' not in sys.modules"
    subprocess.run([sys.executable, "-c", script, "diagram game.kifu -o game.png"], cwd=tmp_path, check=True)


def test_no_command_that_needs_no_server_loads_django(tmp_path):
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    done = subprocess.run([sys.executable, "-c", EACH_COMMAND, *COMMANDS], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert {command.split()[0] for command in COMMANDS} == {
        "--help",
        *_SECTIONS["Commands that need no server"],
    }
