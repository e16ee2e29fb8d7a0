from types import SimpleNamespace

from tests.support.chushogi import LION_OUT, touch
from tests.support.ranks import Director, ranked
from tests.support.server import eventually
from tests.support.shogi import has_piece


def test_an_official_handicap_game_with_a_double_capture_ends_in_a_promotion_on_a_phone(club, person):
    junior, senior, director = ranked(club, "1級"), ranked(club, "六段"), Director(club)
    for _ in range(2):
        director.enter(junior, ranked(club, "四段"), days_ago=7, occasion="例会（架空）")
    event = director.open([junior, senior], "correspondence", series="架空杯")
    officer = person(club.url, phone=True, language="ja").sign_in(director.member.name, f"/ranks/{event}")
    officer.shoot("ranks-entrants")
    officer.press("1回戦の組み合わせを決める")
    officer.page.select_option("[name=handicap_0]", "獅子二")
    officer.shoot("ranks-pairing")
    officer.press("この組み合わせで対局を始める")
    officer.sees("対局中")
    game = SimpleNamespace(id=director.game(director.boards(event)[0]))
    for ply, move in enumerate(LION_OUT):
        (junior if ply % 2 else senior).act(game.id, "move", move=move, ply=ply).raise_for_status()

    shitate = person(club.url, phone=True, language="ja").at_board(junior, game)
    shitate.sees("勝てば初段です。")
    touch(shitate, "7f", "7e", "6e")
    shitate.page.click("#confirm")
    has_piece(shitate, "6e", "N")
    shitate.shoot("ranks-official-game")
    eventually(lambda: senior.get(f"/games/{game.id}")["moves"][-1] == "7f7e6e")
    senior.act(game.id, "resign").raise_for_status()
    shitate.sees("勝ち点5を挙げ、初段に昇段しました。")
    shitate.does_not_see("勝てば初段です。")
    shitate.shoot("ranks-promoted")
    shitate.page.click("#result .success a")
    shitate.sees(f"{senior.name}（六段）に勝ち")
    shitate.sees("二段まで、あと5勝です")
    shitate.shoot("ranks-proof")
