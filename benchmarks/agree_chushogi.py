"""Whether Kiin's `lishogi` rules and shogiops agree on legal moves, positions and endings.

Usage: python benchmarks/agree_chushogi.py FOLDER [--games N] [--positions N] [--seed N]

FOLDER is where `npm install shogiops@0.18` was run. Random games are compared on every move's legality and
ending, and on all the legal moves of their last position and of one other. So are short games from crowds of
lions, and from nearly empty boards. It prints the differences by kind, with an example of each.
"""

import argparse
import json
import random
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from shogiops_reference import node_command, random_game

from kiin.games.chushogi.moves import route_of
from kiin.games.chushogi.pieces import CODES, LETTERS
from kiin.games.chushogi.position import ChuPosition
from kiin.games.chushogi.sfen import Scene
from kiin.games.chushogi.squares import SIZE
from kiin.games.chushogi.start import START_SFEN
from kiin.games.protocol import SIDES
from kiin.rulebooks.chushogi.lishogi import RULES

CROWD = "N N N N +O O +H +D P P I G R B Q L X"
REMNANT = "P I L G R +E +P N"

# A piece with lion power is also tried on every pair of steps.
SHOGIOPS = """
const isOnBoard = (square) => square >= 0 && square < 192 && square % 16 < 12;
const near = (at) => [-17, -16, -15, -1, 1, 15, 16, 17].map((by) => at + by).filter(isOnBoard);
function legalMoves(position) {
  const moves = [];
  for (const from of position.board.color(position.turn)) {
    const targets = [...position.moveDests(from)];
    const tried = targets.flatMap((to) => [{ from, to }, { from, to, promotion: true }]);
    if (/lion|falcon|eagle/.test(position.board.get(from).role))
      for (const midStep of near(from)) for (const to of near(midStep)) tried.push({ from, midStep, to });
    for (const { midStep, to, promotion } of tried.filter((move) => position.isLegal(move))) {
      const route = [from, midStep, to].filter((square) => square !== undefined);
      moves.push(route.map(makeSquareName).join("") + (promotion ? "+" : ""));
    }
  }
  return moves;
}
for (const [sfen, moves, listed] of lines.map((line) => JSON.parse(line))) {
  const position = parseSfen("chushogi", sfen, false).unwrap();
  const seen = [];
  for (let ply = 0; ply <= moves.length; ply++) {
    const outcome = position.outcome();
    const ending = outcome ? ({ sente: "black", gote: "white" }[outcome.winner] ?? "draw") : null;
    const move = moves[ply] && parseUsi(moves[ply]);
    const whole = listed.includes(ply) ? [makeSfen(position), legalMoves(position)] : [];
    seen.push([ending, !move || position.isLegal(move), ...whole]);
    if (move) position.play(move);
  }
  console.log(JSON.stringify(seen));
}
"""


def scattered(chance: random.Random, kinds: str, count: int, width: int) -> ChuPosition:
    """Both kings and these pieces, within a square of this width somewhere on the board."""
    top, left = chance.randint(0, SIZE - width), chance.randint(0, SIZE - width)
    area = [(top + down) * SIZE + left + right for down in range(width) for right in range(width)]
    letters = [chance.choice((kind, kind.lower())) for kind in chance.choices(kinds.split(), k=count)]
    board = bytearray(SIZE * SIZE)
    for square, letter in zip(chance.sample(area, count + 2), ("K", "k", *letters), strict=True):
        board[square] = CODES[letter]
    return ChuPosition(Scene(bytes(board), chance.choice(SIDES)), RULES.counterstrike)


def differences(game: list[ChuPosition], answers: list[list]) -> Iterator[tuple[str, str]]:
    for position, (their_ending, is_legal, *whole) in zip(game, answers, strict=True):
        outcome = RULES.verdict(position)
        code = outcome.ruling.code if outcome else None
        if (outcome and (outcome.winner or "draw")) != their_ending:
            yield f"ending: ours {code}, theirs {'none' if their_ending is None else 'other'}", position.sfen
        if not is_legal:
            yield "a move played here is illegal there", position.sfen
        if whole and whole[0] != position.sfen:
            yield "SFEN", f"{position.sfen}, theirs {whole[0]}"
        for move in set(whole[1]) ^ set(position.legal_moves()) if whole else ():
            piece = LETTERS[position.board[route_of(move).origin]].upper()
            yield (
                f"{piece}'s move, only {'theirs' if move in whole[1] else 'ours'}",
                f"{position.sfen} {move}",
            )


def compare(title: str, games: list[list[ChuPosition]], listed: list[list[int]], folder: Path) -> None:
    asked = (
        [game[0].sfen, [p.last_move for p in game[1:]], plies]
        for game, plies in zip(games, listed, strict=True)
    )
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(map(json.dumps, asked)))
        file.flush()
        output = subprocess.run(
            node_command(SHOGIOPS, file.name), cwd=folder, stdout=subprocess.PIPE, check=True
        )
    found = defaultdict(list)
    for game, line in zip(games, output.stdout.splitlines(), strict=True):
        for kind, example in differences(game, json.loads(line)):
            found[kind].append(example)
    print(f"{title}: {len(games)}, {sum(map(len, games))} positions, {sum(map(len, listed))} lists of moves")
    for kind, examples in found.items():
        print(f"  {len(examples)} × {kind}: {min(examples, key=len)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--positions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, start = random.Random(options.seed), ChuPosition.composed(START_SFEN, RULES.counterstrike)
    for title, kinds, most, width in (
        ("Crowds of lions", CROWD, 18, 6),
        ("Nearly empty boards", REMNANT, 3, 4),
    ):
        starts = (
            scattered(chance, kinds, chance.randint(most // 3, most), width) for _ in range(options.positions)
        )
        games = [random_game(chance, each, 3) for each in starts]
        compare(title, games, [list(range(len(game))) for game in games], options.folder)
    games = [random_game(chance, start, 2000) for _ in range(options.games)]
    listed = [[chance.randrange(len(game) - 1), len(game) - 1] for game in games]
    compare("Whole games", games, listed, options.folder)


if __name__ == "__main__":
    main()
