import pytest
from playwright.sync_api import expect

from kiin.storage.models import Role
from tests.support.authenticator import Authenticator
from tests.support.program import Game
from tests.support.visitor import PASSWORD

RUDE = "そんな手しか打てないのですか。（架空の発言）"
on_both = pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])


@on_both
def test_a_member_sets_up_two_step_sign_in_and_signs_in_with_a_code(club, person, phone):
    member = club.member()
    owner = person(club.url, phone=phone, language="ja").sign_in(member.name, "/account")
    owner.press("二段階認証")
    owner.page.fill("#id_present", PASSWORD)
    owner.press("設定を始める")
    app = Authenticator(owner.page.inner_text("#key"), club.server)
    owner.shoot("two-step-set-up")
    link, picture = (owner.page.locator(each).bounding_box()["y"] for each in ("#open-app", ".qr"))
    assert (link < picture) == phone
    owner.page.fill("#id_code", "12345")
    owner.press("有効にする")
    owner.has_in_view(".note.error")
    owner.shoot("two-step-wrong", whole=False)
    owner.page.fill("#id_code", app.code())
    owner.press("有効にする")
    owner.sees("表示されるのは今回限り")
    expect(owner.page.locator("ol.recovery li")).to_have_count(10)
    owner.shoot("two-step-recovery")
    owner.press("控えました")
    owner.press("ログアウト")
    owner.page.goto("/sign-in?next=/account/two-step")
    owner.page.fill("[name=username]", member.name)
    owner.page.fill("#id_password", PASSWORD)
    owner.page.click("main button.primary")
    owner.sees("認証アプリを開き")
    owner.shoot("two-step-code")
    owner.page.fill("#id_code", app.next_code())
    owner.page.click("main button.primary")
    owner.sees("予備コードは残り10個")
    owner.shoot("two-step-on")


@on_both
def test_a_reported_message_leaves_the_open_board_and_its_writer_is_suspended(club, person, phone):
    writer, reader, moderator = club.member(), club.member(), club.member(roles=[Role.ADMINISTRATOR])
    game = Game(writer, reader)
    player, officer = (person(club.url, phone=phone, language="ja") for _ in range(2))
    game.do(writer, "chat", text="よろしくお願いします。")
    game.do(writer, "chat", text=RUDE)
    player.at_board(reader, game).press("メッセージを通報する")
    player.page.get_by_label(RUDE).check()
    player.shoot("conduct-report")
    player.press("役員に通報する")
    player.page.wait_for_url(f"/games/{game.id}")
    player.sees(RUDE)
    player.has_in_view(".note.success")
    player.shoot("conduct-reported", whole=False)

    officer.sign_in(moderator.name).press("未対応の通報があります。")
    officer.sees(RUDE)
    officer.shoot("conduct-desk")
    officer.press("メッセージを削除する")
    player.sees("このメッセージは役員が削除しました。")
    assert RUDE not in player.page.content()
    player.shoot("conduct-removed")

    officer.page.fill("#id_name", writer.name)
    officer.press("理由の入力へ進む")
    officer.page.fill("#id_reason", "対局中の暴言のため")
    officer.press("この会員を利用停止にする")
    officer.sees("解除するまで利用停止")
    officer.shoot("conduct-suspension")

    player.page.goto(f"/members/{writer.id}")
    player.press("この会員をブロックする")
    player.page.click("main button.primary")
    player.sees("ブロック中の会員")
    player.shoot("conduct-blocks")
    player.page.goto(f"/members/{writer.id}")
    player.shoot("conduct-blocked")
    player.page.goto(f"/games/{game.id}")
    player.sees("よろしくお願いします。")
    player.sees("この対局では、メッセージのやり取りはできません。")
    player.shoot("conduct-chat-closed", whole=False)

    officer.press("中止する")
    officer.sees("この対局を中止しますか")
    officer.shoot("conduct-call-off")
    officer.press("中止する")
    officer.sees("解除するまで利用停止")
    assert game.white.get(f"/games/{game.id}")["phase"] == "finished"
    officer.page.goto(f"/office?q={writer.name}")
    officer.shoot("conduct-office")
    officer.page.click(f"[href='/office/members/{writer.id}']")
    officer.sees("解除するまで利用停止")
    officer.shoot("conduct-office-member")

    player.page.goto("/account")
    player.press("ログアウト")
    player.sign_in(writer.name).sees("対局中の暴言のため")
    player.shoot("conduct-suspended")
    player.errors[:] = [each for each in player.errors if "403" not in each]
