import pytest

from tests.support.program import Live, refused
from tests.support.shogi import BY_FAX, DAY, ENTERED, GameWithDeadline, shogi

FOOLS_MATE = ("7g7f", "6a7b", "8h3c+", "4a4b", "3c4b", "5a6a", "G*5b")


def test_a_game_is_played_to_mate_in_usi_and_downloads_as_kif(club):
    game = shogi(club).play(*FOOLS_MATE)
    now = game.now
    assert (now["phase"], now["winner"], now["rules"]) == ("finished", "black", "standard")
    assert now["result"]["message"] == "Sente wins by mate. [Usual rules of shogi: Check and mate]"
    assert now["sfen"] == "lnsk2snl/1rg1G+B1b1/pppppp1pp/9/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w P 8"
    record = game.white.http.get(f"/games/{game.id}/record")
    assert record.headers["Content-Disposition"].endswith('.kifu"')
    assert "３三角成(88)" in record.text


def test_a_socket_takes_usi_and_japanese_and_tells_usi(club):
    game = shogi(club, clock="hayago")
    black, white = game.black.live(game.id), game.white.live(game.id)
    assert black.first["sfen"].endswith(" b - 1")
    black.send("move", move="7g7f", ply=0)
    assert white.until("move")["move"] == "7g7f"
    white.send("move", move="△３四歩", ply=1)
    assert [black.until("move")["move"] for _ in range(2)] == ["7g7f", "3c3d"]
    black.send("move", move="P*5e", ply=2)
    assert black.until("refused")["code"] == "not_in_hand"


def test_an_ambiguous_move_is_refused_with_its_candidates(club):
    game = shogi(club)
    answer = game.black.act(game.id, "move", move="５八金", ply=0)
    assert refused(answer) == (422, "ambiguous_move")
    assert sorted(answer.json()["error"]["facts"]["candidates"].split()) == ["５八金右", "５八金左"]
    assert game.play("５八金右").now["moves"] == ["4i5h"]


def test_a_repeated_or_early_japanese_move_is_refused_as_such(club):
    game = shogi(club).play("７六歩")
    assert refused(game.black.act(game.id, "move", move="７六歩", ply=0)) == (409, "wrong_ply")
    assert refused(game.black.act(game.id, "move", move="２六歩", ply=1)) == (409, "not_your_turn")


def test_the_giver_of_a_handicap_moves_first_and_is_called_uwate(club):
    game = shogi(club, handicap="two-piece")
    assert (game.started["turn"], game.started["sfen"].split("/")[1]) == ("white", "9")
    game.do(game.black, "resign")
    in_japanese = game.black.http.get(f"/games/{game.id}", headers={"Accept-Language": "ja"}).json()
    assert "上手" in in_japanese["result"]["message"]


def test_a_game_starts_from_a_position_under_the_postal_rules(club):
    game = shogi(club, rules="postal", sfen="9/4K4/9/9/9/9/9/9/k8 b 2R2B4G 1").play("5b5a")
    assert (game.now["winner"], game.now["result"]["code"]) == ("black", "king_reached_goal")


def test_a_declaration_is_refused_with_the_count_until_it_holds(club):
    early = shogi(club)
    assert refused(early.black.act(early.id, "declare")) == (422, "cannot_declare")
    game = shogi(club, sfen=ENTERED)
    assert game.do(game.black, "declare")["result"]["facts"]["points"] == 28


def test_a_move_after_the_deadline_is_refused_and_one_from_before_it_reopens_the_game(club):
    game = GameWithDeadline(club, days=1).play(*FOOLS_MATE[:-1])
    assert game.now["ends_at"] == game.ends_at
    club.server.pass_time(DAY)
    assert refused(game.black.act(game.id, "move", move="G*5b", ply=6)) == (409, "past_the_deadline")
    live = game.white.live(game.id)
    assert (live.first["winner"], live.first["result"]["code"]) == (None, "unfinished")
    game.enter("G*5b")
    assert [live.next()["type"] for _ in range(3)] == ["reopened", "move", "finished"]
    assert game.now["winner"] == "black"


def test_each_socket_hears_an_entered_moves_note_in_its_own_language(club):
    game = GameWithDeadline(club, days=1)
    english = game.black.live(game.id)
    headers = game.white.authorization | {"Accept-Language": "ja"}
    japanese = Live(f"{club.url}/api/games/{game.id}/live", additional_headers=headers)
    game.white.sockets.append(japanese)
    game.enter("7g7f", BY_FAX)
    assert "came by fax" in english.until("move")["note"]["message"]
    assert "担当幹事" in japanese.until("move")["note"]["message"]


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"rated": True}, "shogi_not_rated"),
        ({"handicap": "queen"}, "unknown_handicap"),
        ({"handicap": "rook", "colour": None}, "handicap_needs_sides"),
        ({"handicap": "rook", "sfen": "4k4/9/9/9/9/9/9/9/4K4 b - 1"}, "handicap_and_position"),
        ({"sfen": "4k4/9/9/9/9/9/9/9/9 b - 1"}, "no_king"),
        ({"sfen": "4k4/9/9/9/9/P8/P8/9/4K4 b - 1"}, "two_pawns_at_start"),
        ({"sfen": "startpos"}, "not_sfen"),
        ({"rules": "ishioto"}, "unknown_rules"),
        ({"size": 9}, "not_a_term_of_this_game"),
        ({"game": "go", "handicap": "rook"}, "not_a_term_of_this_game"),
        ({"clock": {"main": 0, "byoyomi": 0}}, "shogi_clock_not_offered"),
    ],
)
def test_forbidden_terms_are_refused_by_name(club, terms, code):
    assert refused(club.member().challenge(club.member(), **{"game": "shogi"} | terms)) == (422, code)
