"""What the two comparisons with shogiops share: seeded random games, and a way to run a script on it.

shogiops is under the GPL. It is installed apart, with `npm install shogiops@0.18`, and only ever run.
"""

import random

from kiin.games.chushogi.moves import route_of
from kiin.games.chushogi.position import ChuPosition
from kiin.rulebooks.chushogi.lishogi import RULES

_IMPORTS = """
import { readFileSync } from "fs";
import { makeSfen, parseSfen } from "shogiops/sfen";
import { makeSquareName, parseUsi } from "shogiops/util";
const lines = readFileSync(process.argv[1], "utf8").trim().split("\\n");
"""


def node_command(script: str, file: str) -> list[str]:
    """To be run in the folder where shogiops is installed. The script has the file's `lines`."""
    return ["node", "--input-type=module", "-e", _IMPORTS + script, file]


def random_game(chance: random.Random, start: ChuPosition, longest: int) -> list[ChuPosition]:
    """Until lishogi's rules end it. Captures are preferred, or few games would end."""
    positions = [start]
    while len(positions) <= longest and not RULES.verdict(position := positions[-1]):
        moves = chance.choices(position.legal_moves(), k=2)
        takes = position.board[route_of(moves[1]).target]
        positions.append(position.play(moves[1] if takes else moves[0]))
    return positions


def usi_line(positions: list[ChuPosition]) -> str:
    return f"position sfen {positions[0].sfen} moves {' '.join(str(p.last_move) for p in positions[1:])}"
