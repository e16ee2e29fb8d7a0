from playwright.sync_api import expect

from tests.support import chushogi, shogi
from tests.support.library import random_moves, sgf, upload, zipped
from tests.support.program import Game

MARKUP = "<img src=x onerror=alert(1)>"
TAUGHT = f"""(;GM[1]SZ[19]KM[6.5]PB[鷺（架空）]BR[3d]PW[{MARKUP}]DT[2020-02-02]EV[架空杯]RE[W+2.5]
;B[pd];W[dp];B[qp]C[小目です。{MARKUP}](;W[dc];B[ce])(;W[op]C[すぐカカる手もあります。];B[oq]))"""
KIF = """先手：鴨（架空）
後手：雁（架空）
手数----指手--
1 ７六歩(77)
2 ３四歩(33)
*角道を開け合いました。
3 ２六歩(27)

変化：3手
3 ６六歩(67)
"""


def chosen(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_uploading_searching_and_reading_a_go_record_on_a_phone(club, person):
    reader = person(club.url, phone=True, language="ja").sign_in(club.member().name, "/library/upload")
    page, turned = reader.page, sgf(["Q4", "D16", "R16"], PB="鵜（架空）")
    files = {"a.sgf": TAUGHT.encode("cp932"), "同じ.sgf": TAUGHT, "壊れ.sgf": "(;SZ[99])"}
    large = (turned + " " * 1_200_000).encode()
    page.set_input_files("#files", [chosen("棋譜.zip", zipped(files)), chosen("b.sgf", large)])
    reader.press("登録する")
    reader.sees("読み込みが終わりました")
    expect(page.locator("#report dd")).to_have_text(["2", "1", "1"])
    reader.sees("壊れ.sgf:1: ")
    reader.shoot("library-upload")

    reader.press("棋譜集を見る")
    page.fill("#id_player", "鷺")
    reader.press("検索")
    reader.sees("棋譜 1局")
    page.click(".game-row")
    for _ in range(3):
        reader.press("一手進む")
    reader.sees(f"小目です。{MARKUP}")
    for part in ("#board", "[data-show=comment]", "[data-step=on]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    reader.shoot("library-go", whole=False)
    reader.press("白 15の十六")
    reader.sees("すぐカカる手もあります。")
    reader.press("本譜に戻る")
    expect(reader.stone("P4")).to_have_count(0)
    with page.expect_download() as download:
        reader.press("局面図（SVG）")
    picture = download.value.path().read_text()
    assert "17の十六" in picture
    assert "<img" not in picture
    reader.press("同じ局面の棋譜")
    reader.sees("鵜（架空）")
    reader.shoot("library-position")


def test_stepping_through_shogi_and_a_long_game_by_keyboard(club, person):
    member, moves = club.member(), random_moves(6, 300)
    kif, long = upload(club.visitor(member), {"a.kif": KIF, "long.sgf": sgf(moves)})["added"].values()
    reader = person(club.url, language="ja").sign_in(member.name, f"/library/{kif}")
    page = reader.page
    reader.sees("開始局面")
    for key in ("End", "ArrowDown"):
        page.keyboard.press(key)
    shogi.has_piece(reader, "6f", "P")
    page.keyboard.press("ArrowLeft")
    reader.sees("角道を開け合いました。")
    reader.shoot("library-shogi")
    reader.press("検討する")
    shogi.touch(reader, "8h", "2b")
    page.click("#promote")
    shogi.has_piece(reader, "2b", "+B")
    shogi.touch(reader, "3a", "2b")
    shogi.has_piece(reader, "2b", "s")
    shogi.touch(reader, "B*", "4e")
    shogi.has_piece(reader, "4e", "B")
    reader.press("この手へのリンク")
    link = page.input_value("#link")

    page.goto(f"/library/{long}#move=299")
    expect(page.locator("#board .last")).to_have_attribute("data-point", moves[298])
    reader.shoot("library-go")
    page.goto(link)
    shogi.has_piece(reader, "4e", "B")


def test_a_player_leaves_a_lions_variation_for_the_other(club, person):
    game = Game(club.member(), club.member(), game="chushogi", handicap="獅子二").play(*chushogi.LION_OUT)
    game.do(game.white, "resign")
    black = person(club.url, phone=True, language="ja").at_board(game.black, game)
    black.press("棋譜を並べる")
    black.press("最後の局面")
    black.press("検討する")
    chushogi.touch(black, "7f", "7e")
    black.sees("二歩目のマスを選んでください。")
    chushogi.touch(black, "6e")
    expect(black.stone("7e")).to_have_count(0)
    black.page.fill("#remark textarea", f"二枚取りがありました。{MARKUP}")
    black.press("この変化と感想を保存")
    expect(black.page.locator("#remarks li")).to_have_count(1)
    black.shoot("library-chushogi", whole=False)

    white = person(club.url, language="ja").sign_in(game.white.name)
    white.sees("さんから感想が届きました。")
    white.page.click("a[href*='/library/games/']")
    white.page.click("#forks button")
    white.sees(f"二枚取りがありました。{MARKUP}")
    white.does_not_see("削除")
    white.shoot("library-chushogi")
