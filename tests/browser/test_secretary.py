"""A secretary's year on a phone, in Japanese, from opening entries to printing a certificate."""

import pytest
from playwright.sync_api import expect

from tests.support.league import SECRETARY, YEAR, League, found, made_up, pdf_text

pytestmark = pytest.mark.thorough


NAMES = made_up(10)
A, B, C = NAMES[:3]


def test_a_secretary_runs_a_term_from_its_entries_to_a_certificate(tmp_path, person):
    with League(found(tmp_path, NAMES, signed_in=NAMES[9:]), tmp_path) as league:
        league.go_to(0, 6, 1)
        secretary = person(league.url, phone=True, language="ja").sign_in(SECRETARY, "/office")
        secretary.press("会の設定")
        secretary.page.fill("input[name=name]", "見本将棋会（架空）")
        secretary.press("保存する")
        draw_up(league, secretary, person, tmp_path)
        keep_order(league, secretary)
        secretary.page.get_by_text("過去の日付で見る").click()
        secretary.page.fill("input[type=date]", f"{YEAR}-07-02")
        secretary.press("表示")
        secretary.has_in_view("#as-of")

        league.go_to(1, 7, 1)
        league.games(1, 2)
        secretary.page.goto("/")
        secretary.press("幹事の仕事")
        secretary.press("成績を確認する")
        secretary.shoot("league-confirm")
        secretary.press("成績を確定する")
        secretary.has_in_view("[role=status]:has-text('成績を確定しました')")
        secretary.sees("第1期メール名人")
        secretary.shoot("league-final")
        link = secretary.page.get_by_role("link", name="賞状（PDF）").first.get_attribute("href")
        text = pdf_text(secretary.page.request.get(link, headers={"Accept-Language": "ja"}).body())
        # Vertical writing is extracted in no useful order.
        assert set("賞状第一期メール名人見本将棋会" + A) <= set(text)


def draw_up(league, secretary, person, tmp_path):
    page = secretary.page
    secretary.press("順位戦")
    secretary.press("新しい期の募集を始める")
    page.fill("[name=fee]", "1000")
    secretary.shoot("league-open")
    secretary.press("募集を始める")
    secretary.press("最初の序列を取り込む")
    (sheet := tmp_path / "序列.csv").write_text("\n".join(["氏名", *NAMES[:9]]), encoding="cp932")
    page.set_input_files("[name=sheet]", sheet)
    secretary.press("取り込む")
    secretary.sees("第1期の編成案")

    member = person(league.url, phone=True, language="ja").sign_in(NAMES[9], "/league")
    member.press("参加を申し込む")
    member.page.select_option("[name=rank]", "二段")
    member.page.check("[name=wants_meijin_class]")
    member.shoot("league-enter")
    member.press("参加を申し込む")
    member.sees("申し込み済みです")

    secretary.press("幹事の仕事")
    secretary.sees("名人クラスへの編入を希望しています")
    secretary.press("編入せずに参加を認める")
    secretary.shoot("league-entries")
    secretary.press("編成案を見る")
    seat = page.locator("details", has_text=NAMES[9])
    seat.locator("summary").click()
    seat.locator("[name=seed]").fill("1")
    secretary.shoot("league-draft")
    seat.get_by_role("button").click()
    secretary.press("発行に進む")
    secretary.shoot("league-issue")
    secretary.press("編成表を発行する")
    secretary.has_in_view("[role=status]:has-text('編成表を発行し')")
    expect(page.locator("#class-2 tbody th").first).to_contain_text(NAMES[9])


def keep_order(league, secretary):
    page = secretary.page
    league.go_to(0, 7, 3)
    games = league.games(1, 1)
    secretary.press("進行表")
    page.get_by_role("link", name=f"先手 {A} 後手 {B}").click()
    secretary.press("届いた指し手を代理入力")
    page.fill("[name=move]", "７六歩")
    secretary.press("指し手を確認する")
    secretary.shoot("league-relay")
    secretary.press("この手を入力する")
    secretary.sees("はがき")
    secretary.shoot("league-game")
    for pair, game_id in games.items():
        if C not in pair:
            league.resign(max(pair), game_id)

    league.go_to(0, 7, 12)
    page.goto("/league/desk")
    secretary.shoot("league-desk")
    page.locator("#flags .card", has=page.get_by_role("heading", name=C)).get_by_text(
        "休場・処置を検討する"
    ).click()
    secretary.shoot("league-player")
    secretary.press("処置する（無届中断）")
    page.fill("[name=reason]", "連絡がありません")
    secretary.shoot("league-sanction")
    secretary.press("処置する（無届中断）")
    expect(page.locator("#class-1 tr", has_text=C).last).to_contain_text("処置")
    assert f"{YEAR}年7月12日" in page.inner_text("#page")
