"""An officer amends the books, in a club of its own."""

import pytest

from tests.support.league import SECRETARY, League, found, made_up

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    [name] = made_up(1)
    with League(found(folder, [name], signed_in=[name]), folder) as running:
        running.secretary.post("/office/members/2", roles=["administrator", "go_officer", "director"])
        running.visitor(name).post("/account/rank", rank="初段")
        yield running


def test_an_officer_sees_an_edition_s_effect_and_adopts_it(own, person):
    move_the_band(person(own.url, phone=True, language="ja"), "3200", "初段 → 1級")
    move_the_band(person(own.url, language="ja"), "3100", "1級 → 初段")


def move_the_band(officer, lowest, effect):
    officer.sign_in(SECRETARY, "/office")
    page = officer.page
    officer.press("会の設定")
    page.fill("[name=name]", "みどり台囲碁将棋同好会（架空）")
    officer.shoot("editions-club")
    officer.press("保存する")
    officer.reads(".brand", "みどり台囲碁将棋同好会（架空）")

    page.get_by_role("link", name="規則の改定").click()
    page.get_by_text("段級位と最初の点数").click()
    page.get_by_text("各段級位の下限の点数").click()
    page.get_by_label("初段", exact=True).fill("3400")
    page.get_by_label("改定の理由").fill("春の総会で、初段の点数を見直しました。")
    officer.press("影響を確認する")
    officer.sees("一つ上の段級位より低くしてください")
    officer.shoot("editions-form")
    page.get_by_label("初段", exact=True).fill(lowest)
    officer.press("影響を確認する")
    officer.sees(effect)
    officer.shoot("editions-effect")
    officer.press("この版を採用する")
    officer.sees("から施行します")

    page.goto("/rules/ishioto")
    page.locator("#rank-table summary").click()
    officer.sees(f"{lowest}–")
    officer.shoot("editions-rules")
    page.goto("/office/editions/chushogi-ranks")
    page.get_by_text("三段まで", exact=True).click()
    page.get_by_text("級位者が1勝で上がる級").click()
    page.get_by_text("級位者に下手で › 横行落").scroll_into_view_if_needed()
    officer.shoot("editions-appendix", whole=False)
