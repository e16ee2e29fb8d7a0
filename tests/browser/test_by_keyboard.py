from playwright.sync_api import expect

from tests.support.chushogi import LION_OUT, chushogi
from tests.support.library import upload
from tests.support.listener import Listener
from tests.support.program import WALLS, Game
from tests.support.server import eventually
from tests.support.shogi import shogi


def listening(person, club, game, player, language="ja"):
    someone = person(club.url, language=language).at_board(player, game)
    return someone, Listener(someone)


def after_refusal(someone):
    """The browser logs a refused request's status."""
    assert ["status of 4" in error for error in someone.errors] == [True]
    someone.errors.clear()


def test_go_is_played_passed_marked_and_counted(club, person):
    game = Game(club.member(), club.member(), size=9, clock="jikkuri").play(*WALLS[:-6])
    _, black = listening(person, club, game, game.black)
    black.is_on("5の五、黒")
    black.press("5の九、空き")
    black.hears("黒 5の九。", "相手の番です。")
    black.keys("ArrowUp", "ArrowLeft")
    black.is_on("4の八、白")
    game.play("D1")
    black.hears("白 4の九。", "あなたの番です。")
    black.keys("m")
    black.write("パス")
    black.hears("黒 パス。")
    game.play("G7")
    black.hears("白 7の三。")
    black.use("パス", "Shift+Tab")
    expect(black.page.get_by_role("dialog", name="パスしますか")).to_be_visible()
    black.use("パスする", "Shift+Tab")
    black.hears("黒 パス。")
    game.play("pass")
    black.hears("白 パス。", "死に石にしました。7の三。", "黒が3目半多い")
    black.tab_to("gridcell", key="Shift+Tab")
    black.press("7の三、白、死に石、黒地")
    black.hears("活き石に戻しました。7の三。", "白が33目半多い")
    black.keys("Enter")
    black.hears("死に石にしました。7の三。")
    black.use("終了案に同意する")
    black.hears("相手の同意")
    game.do(game.white, "accept", dead=["G7"])
    black.hears("黒の3目半勝ち")


def test_shogi_is_played_with_a_promotion_a_drop_a_refusal_chat_and_resignation(club, person):
    game = shogi(club, clock="jikkuri").play("7g7f", "3c3d")
    someone, sente = listening(person, club, game, game.black)
    sente.press("８八、先手の角")
    sente.hears("８八 先手の角を持ちました。")
    sente.keys("Escape")
    sente.hears("駒を戻しました。")
    sente.keys("Enter")
    sente.press("２二、後手の角、選べます")
    sente.is_on("成る")
    sente.keys("Enter")
    sente.hears("先手 ２二角成り。 角を取りました。", "相手の番です。")
    sente.is_on("２二、先手の馬、最終手")
    game.play("3a2b")
    sente.hears("後手 同銀。 馬を取りました。", "あなたの番です。")
    sente.press("持ち駒、先手の角", "３三、空き、選べます")
    sente.hears("先手 ３三角。 王手。")
    game.play("2b3c")
    sente.hears("後手 同銀。")
    sente.keys("l", "t", "p")
    sente.hears(
        "6手目 後手 同銀。 先手の番です。", "先手、持ち時間 ", "持ち駒 後手の角、2枚。 ９一 後手の香、"
    )

    sente.keys("m")
    sente.write("５八金")
    sente.is_alerted("５八金右")
    after_refusal(someone)
    sente.write("右")
    sente.hears("先手 ５八金右。")
    sente.write("２六歩")
    sente.is_alerted("着手できるのは、自分の手番で、最新の局面を表示しているときだけです。")
    sente.tab_to("textbox", "メッセージ")
    sente.write("負けました")
    expect(sente.page.get_by_role("list", name="チャット")).to_contain_text("負けました")
    sente.use("投了", "Shift+Tab")
    sente.use("投了する", "Shift+Tab")
    sente.hears("後手の勝ち")
    sente.tab_to("gridcell", key="Shift+Tab")
    sente.keys("PageUp")
    sente.hears("6手目 後手 同銀。")
    sente.tab_to("button", "後手 同銀")
    sente.keys("ArrowUp")
    sente.hears("5手目 先手 ３三角。 王手。")


def test_chu_shogi_is_set_up_and_its_lion_steps_twice_and_passes(club, person):
    game = chushogi(club, clock="jikkuri", handicap="獅子二飛車落")
    _, uwate = listening(person, club, game, game.white, "en")
    uwate.use("Set up my way")
    uwate.hears("Uwate begins to set up.", "Fill the hole")
    uwate.press("8 A, Uwate's gold")
    uwate.keys("n")
    uwate.is_on("10 C, empty, can be chosen")
    uwate.keys("Enter")
    uwate.hears("Uwate gold 8 A to 10 C.", "Moves left: 4")
    uwate.use("Done")
    uwate.hears("Uwate has set up.")

    game.play(*LION_OUT)
    _, shitate = listening(person, club, game, game.black)
    shitate.press("７六、下手のしし", "７五、上手のふひょう、選べます")
    shitate.hears("７六 下手のししを持ちました。", "７五 下手のししを持ちました。", "二歩目のマス")
    shitate.press("６五、上手のふひょう、選べます")
    shitate.hears("下手 ７五、６五しし。 ふひょう、ふひょうを取りました。")
    uwate.hears("Shitate lion 7 F to 7 E, then 6 E. Takes: pawn, pawn.", "It is your turn.")
    uwate.keys("m")
    uwate.write("1 E 1 F")
    shitate.hears("上手 １六ふひょう。")
    shitate.press("６五、下手のしし", "６六、空き、選べます")
    shitate.use("じっと")
    shitate.hears("下手 ししじっと。")
    uwate.hears("Shitate lion 6 E passes.")


def test_by_correspondence_a_move_is_confirmed_and_an_answer_prepared_on_the_private_board(club, person):
    game = shogi(club)
    _, sente = listening(person, club, game, game.black, "en")
    sente.press("7 G, Sente's pawn", "7 F, empty, can be chosen")
    sente.is_on("Play Sente pawn 7 G to 7 F")
    sente.keys("Enter")
    sente.hears("You can choose 7 F.", "Confirm it", "Sente pawn 7 G to 7 F.", "your opponent's turn")
    sente.is_on("7 F, Sente's pawn, last move")
    sente.use("Add a conditional move")
    sente.hears("First play the move that you expect.")
    sente.press("3 C, Gote's pawn", "3 D, empty, can be chosen")
    sente.hears("Gote pawn 3 C to 3 D.", "Now play your answer.")
    sente.keys("m")
    sente.write("8h2b+")
    sente.hears("Sente bishop 8 H to 2 B, promotes. Takes: bishop.")
    sente.use("Save line", "Shift+Tab")
    sente.use("Yes, save it", "Shift+Tab")
    sente.hears("If Gote pawn 3 C to 3 D, then Sente bishop 8 H to 2 B, promotes")
    game.play("3c3d")
    sente.hears("Gote pawn 3 C to 3 D.", "Sente bishop 8 H to 2 B, promotes.")
    assert eventually(lambda: game.now["moves"]) == ["7g7f", "3c3d", "8h2b+"]


def test_a_typed_move_stays_in_view_when_refused_and_may_replace_one_that_awaits_confirming(club, person):
    game = shogi(club)
    someone, sente = listening(person, club, game, game.black)
    someone.page.set_viewport_size({"width": 390, "height": 760})
    sente.keys("m")
    someone.page.locator("#typed-move").evaluate("(field) => field.scrollIntoView(false)")
    sente.write("５八金")
    sente.is_alerted("５八金右")
    after_refusal(someone)
    someone.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    someone.has_in_view("#typed-move")
    sente.write("右")
    expect(someone.page.locator("#confirm")).to_be_focused()
    sente.keys("m")
    sente.write("７六歩")
    expect(someone.page.locator("#confirm")).to_be_focused()
    sente.keys("Enter")
    assert eventually(lambda: game.now["moves"]) == ["7g7f"]


def test_a_record_is_heard_move_by_move_and_tried_from(club, person):
    member = club.member()
    [record] = upload(club.visitor(member), {"a.sgf": "(;GM[1]SZ[19]PB[聞（架空）];B[pd]C[星です。];W[dp])"})[
        "added"
    ].values()
    reader = Listener(person(club.url, language="ja").sign_in(member.name, f"/library/{record}"))
    reader.keys("PageDown")
    reader.hears("黒 16の四。", "星です。")
    reader.use("検討する")
    expect(reader.page.locator("#board.active")).to_be_visible()
    reader.press("10の十一、空き")
    reader.hears("白 10の十一。")


def test_a_declined_promotion_is_spoken_before_it_is_confirmed(club, person):
    game = shogi(club).play("7g7f", "3c3d")
    someone, sente = listening(person, club, game, game.black)
    sente.press("８八、先手の角", "２二、後手の角、選べます")
    someone.press("成らない")
    sente.hears("先手 ２二角ならず。よければ確定してください。")
