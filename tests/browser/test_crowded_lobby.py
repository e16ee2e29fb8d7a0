from playwright.sync_api import expect

from tests.support.ledger import imported


def test_a_crowded_lobby_keeps_its_page_and_any_member_s_name_is_suggested(club, person):
    early, *_ = names = [club.unused_name() for _ in range(101)]
    imported("members", "\n".join(["name", *names]))
    keen = club.member()
    for _ in range(11):
        keen.challenge(None)
    visitor = person(club.url, phone=True, language="ja").sign_in(club.member().name)
    visitor.page.click("#open .pages a")
    expect(visitor.page.locator("#open .offer")).to_have_count(1)
    keen.challenge(None)
    expect(visitor.page.locator("#open .offer")).to_have_count(2)
    visitor.shoot("lobby-second-page")

    visitor.page.goto("/challenges/new")
    expect(suggested := visitor.page.locator(f'#members option[value="{early}"]')).to_have_count(0)
    visitor.page.fill("[name=opponent]", early)
    expect(suggested).to_have_count(1)
