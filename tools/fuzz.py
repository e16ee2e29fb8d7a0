"""Fuzz one of Kiin's parsers with atheris, which is installed separately.

Usage: python tools/fuzz.py sgf|kif|ki2|csa|usi|zip|move|mail FOLDER [-max_total_time=60]

FOLDER keeps the inputs that reach new code, and any that fails. Records put there serve as seeds.
"""

import io
import sys
import zipfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parent.parent))

with atheris.instrument_imports(include=["kiin"]):
    from kiin.catalogue import game_kind
    from kiin.files.mail.incoming import read_mail
    from kiin.files.mail.reply import read_reply
    from kiin.games.go.position import GoPosition
    from kiin.games.protocol import MoveError
    from kiin.games.shogi.position import ShogiPosition
    from kiin.rulings import Refused
    from tests.support.record_properties import SAMPLES, check_upload
    from tests.support.refereed import Shogi

POSITIONS = {"go": GoPosition.start(), "shogi": ShogiPosition.start().play("7g7f").play("3c3d").play("8h2b+")}
STATE = Shogi().state


def check_move(data: bytes) -> None:
    for game, position in POSITIONS.items():
        with suppress(MoveError):
            move = game_kind(game).notation.read(position, data.decode(errors="ignore"))
            assert move in position.legal_moves()


def check_mail(data: bytes) -> None:
    for text in (read_mail(data).text, data.decode(errors="ignore")):
        with suppress(Refused):
            read_reply(text, STATE, "black")


def zipped() -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("例会/a.sgf", SAMPLES["sgf"])
        archive.writestr("b.usi", SAMPLES["usi"], zipfile.ZIP_STORED)
    return file.getvalue()


MAIL = "From: a@example.org\nContent-Type: text/plain; charset=utf-8\n\n▲７六歩。△３四歩なら▲２六歩\n"
TARGETS = {
    **{kind: (partial(check_upload, f"a.{kind}"), [text.encode()]) for kind, text in SAMPLES.items()},
    "zip": (partial(check_upload, "a.zip"), [zipped()]),
    "move": (
        check_move,
        [move.encode() for move in ("△同　銀", "５二金右", "3a2b", "-3122GI", "16の四", "Q16")],
    ),
    "mail": (check_mail, [MAIL.encode()]),
}


def main() -> None:
    if len(sys.argv) < 3 or sys.argv[1] not in TARGETS:
        sys.exit(__doc__)
    (check, seeds), folder = TARGETS[sys.argv[1]], Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed{number}").write_bytes(seed)
    options = ["-timeout=10", "-max_len=4096", f"-artifact_prefix={folder}/", *sys.argv[3:]]
    atheris.Setup([sys.argv[0], str(folder), *options], lambda data: check(data))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
