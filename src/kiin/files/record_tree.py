"""The one way in for a library and its viewer: from an upload to games, and from a game to a tree."""

import hashlib
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from kiin.catalogue.formats import KEEPING, record_format
from kiin.files.record_file import is_zip, read_record_data
from kiin.files.record_zip import unpack
from kiin.games.protocol import Position
from kiin.records.protocol import Fault, Replay, Unreadable
from kiin.records.tree import Details, GameTree

MAX_GAMES = 20_000
MAX_INDEXED = 1000


class UploadedGame(Struct, frozen=True, kw_only=True):
    """`number` is its place in `file`, from 1. `text` is the game alone, as SGF or KIF, for `read_tree`.

    `moves` are the main line's, up to `illegal` if there is one. `nodes` counts the variations' too.
    """

    file: str
    number: int
    game: str
    details: Details
    moves: tuple[str, ...]
    nodes: int
    fingerprint: str
    annotations: frozenset[bytes]
    positions: dict[int, int]
    text: str
    illegal: Fault | None
    notes: tuple[Fault, ...]


class RefusedGame(Struct, frozen=True):
    file: str
    fault: Fault


def read_upload(
    name: str, data: bytes, encoding: str | None = None, rules: str | None = None
) -> Iterator[UploadedGame | RefusedGame]:
    """At least one item and no exception. Each game is read only when it is asked for."""
    games = _games(name, data, encoding, rules)
    yield from islice(games, MAX_GAMES)
    if next(games, None):
        yield RefusedGame(name, Fault("too_many_games", None, {"most": MAX_GAMES}))


def read_tree(text: str, rules: str | None = None) -> GameTree:
    """The first game in a record's text. Raises Unreadable, which an UploadedGame's text never does."""
    kind = record_format("", text, rules)
    game = next(kind.read(text)) if kind else Fault("not_a_record", 1)
    if isinstance(game, Fault):
        raise Unreadable(game.code, game.line, **game.facts)
    return tree_of(game)


def tree_of(game: Replay) -> GameTree:
    """Raises Unreadable."""
    return KEEPING[game.game].grow(game)


def position_hash(game: str, position: Position) -> int:
    """It fits a database's 64-bit integer."""
    digest = hashlib.blake2b(KEEPING[game].position_key(position).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _positions(tree: GameTree) -> dict[int, int]:
    """From the hash of each position in the main line to the number of moves that first led to it."""
    line = tree.main_line()[: MAX_INDEXED + 1]
    return {position_hash(tree.game, node.position): node.number for node in reversed(line)}


def _games(
    name: str, data: bytes, encoding: str | None, rules: str | None
) -> Iterator[UploadedGame | RefusedGame]:
    try:
        for file, contents in unpack(data) if is_zip(data) else [(name, data)]:
            games = (
                [contents]
                if isinstance(contents, Fault)
                else read_record_data(file, contents, encoding, rules)
            )
            for number, game in enumerate(games, 1):
                yield _uploaded(file, number, game) if isinstance(game, Replay) else RefusedGame(file, game)
    except Unreadable as error:
        yield RefusedGame(name, error.fault)


def _uploaded(file: str, number: int, game: Replay) -> UploadedGame | RefusedGame:
    text, losses = KEEPING[game.game].write([game])
    if text is None:
        return RefusedGame(file, game.illegal or losses[0])
    try:
        tree = tree_of(game)
    except Unreadable as error:
        return RefusedGame(file, error.fault)
    return UploadedGame(
        file=file,
        number=number,
        game=game.game,
        details=tree.details,
        moves=tuple(node.move for node in tree.main_line() if node.move),
        nodes=len(tree.nodes),
        fingerprint=tree.fingerprint(),
        annotations=tree.annotations(),
        positions=_positions(tree),
        text=text,
        illegal=tree.illegal,
        notes=(*tree.notes, *losses),
    )
