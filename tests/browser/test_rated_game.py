from playwright.sync_api import expect

from tests.support.server import Server
from tests.support.visitor import PASSWORD


def join(person, name, rank):
    person.page.goto("/")
    person.shoot("welcome")
    person.press("入会する")
    person.page.get_by_label("名前").fill(name)
    person.page.get_by_label("パスワード", exact=True).fill(PASSWORD)
    person.page.get_by_label("囲碁の段級位").select_option(rank)
    person.shoot("sign-up")
    person.press("この内容で入会する")
    person.sees("ご入会ありがとうございます。")


def pass_turn(person):
    person.press("パス")
    person.press("パスする")


def test_two_people_sign_up_play_a_rated_game_count_it_and_see_their_new_ratings(person, tmp_path):
    with Server("--data", tmp_path / "club") as server:
        strong = person(server.url, language="ja")
        weak = person(server.url, language="ja", phone=True)
        join(strong, "架空 松子", "14級")
        join(weak, "架空 竹男", "15級以下")

        # The second member appears in the first one's lobby without a reload.
        strong.page.locator("#online li", has_text="架空 竹男").get_by_role("link", name="申し込む").click()
        preview = strong.page.locator("#preview")
        expect(preview).to_contain_text("先・逆コミ1目")
        expect(preview).to_contain_text("勝つと +12、負けると −12")
        strong.shoot("challenge")
        strong.press("この条件で申し込む")

        weak.sees("あなたへの申し込み")
        weak.shoot("lobby")
        strong.shoot("lobby")
        weak.press("受けて対局する")
        strong.page.wait_for_url("**/games/1")
        black, white = weak, strong

        # A finger chooses a point first, and nothing is played until it confirms.
        black.touch("K10")
        black.shoot("choosing")
        expect(white.stone("K10")).to_have_count(0)
        black.touch("K10")
        expect(white.stone("K10")).to_have_attribute("data-kind", "black")
        white.play("J10")
        for row in (*range(1, 10), *range(11, 20)):
            black.play(f"K{row}")
            white.play(f"J{row}")
        for black_move, white_move in (("T2", "T1"), ("S1", "Q16")):
            black.play(black_move)
            white.play(white_move)
        expect(black.stone("Q16")).to_be_visible()
        expect(white.stone("T1")).to_have_count(0)
        expect(white.page.locator("[data-side=black] [data-show=captures]")).to_have_text("1")

        black.page.reload()
        expect(black.page.locator("#board .last")).to_have_attribute("data-point", "Q16")
        white.page.get_by_label("メッセージ").fill("<b>終わりですね</b>")
        white.press("送る")
        black.sees("<b>終わりですね</b>")
        black.shoot("playing")
        white.shoot("playing")

        pass_turn(black)
        pass_turn(white)
        white.sees("黒が20目多い")
        black.touch("Q16")
        white.sees("白が149目多い")
        expect(black.stone("Q16")).not_to_have_class("dead")
        black.touch("Q16")
        # Black: 9 columns less two stones, and two prisoners. White: 8 columns, less the reverse komi.
        white.sees("黒が20目多い")
        expect(white.stone("Q16")).to_have_class("dead")
        expect(white.page.locator("#board .owned-black")).to_have_count(169)
        black.press("終了案に同意する")
        white.sees("相手は、この終了案に同意しました。")
        black.shoot("counting")
        white.shoot("counting")
        white.press("終了案に同意する")

        for player in (black, white):
            result = player.page.locator("#result")
            expect(result).to_contain_text("黒の20目勝ち")
            expect(result).to_contain_text("1600 → 1612")
            expect(result).to_contain_text("1700 → 1688")
            expect(result).to_contain_text("12 + {1700 − (1600 + 98)} × 0.03 = 12.06 → 12")
            player.shoot("result")

        black.press("マイページ")
        black.page.locator("#history summary").first.click()
        black.sees("12 + {1700 − (1600 + 98)} × 0.03 = 12.06 → 12")
        black.shoot("member")
        black.page.locator("#history .clause").first.click()
        expect(black.page.locator(":target h2")).to_have_text("点数の計算式")
