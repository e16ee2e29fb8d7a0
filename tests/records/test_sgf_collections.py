from kiin.records.protocol import Fault
from kiin.records.sgf.reader import read_sgf


def test_the_games_after_a_broken_one_are_still_read():
    games = [
        "(;GM[1]SZ[9];B[aa])",
        "(;GM[1]SZ[9];B[aa]]] ;W[bb])",
        "(;PB[x]SZ[9];B[aa];W[bb])",
        "(;FF[4];B[aa])",
    ]
    read = list(read_sgf("\n".join(games)))
    assert [each.line if isinstance(each, Fault) else each.moves for each in read] == [1, 2, 2, 1]
    assert [isinstance(each, Fault) for each in read] == [False, True, False, False]
