import re

from playwright.sync_api import expect


def test_the_keyboard_skips_the_menu_and_goes_from_a_refusal_to_its_field(club, person):
    page = person(club.url, language="ja").page
    page.goto("/sign-up")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_label("名前")).to_be_focused()
    page.keyboard.type("架空")
    page.keyboard.press("Tab")
    page.keyboard.type("1234\n")
    expect(page.get_by_role("alert")).to_be_focused()
    assert page.title().startswith("【要確認】")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#id_password")).to_be_focused()
    expect(page.locator("#id_password")).to_have_accessible_description(re.compile("短すぎます"))


def test_the_file_button_speaks_the_pages_language_and_names_what_was_chosen(club, person):
    member = person(club.url, language="ja").sign_in(club.member().name, "/library/upload")
    files = [{"name": name, "mimeType": "text/plain", "buffer": b"(;)"} for name in ("一.sgf", "二.sgf")]
    member.reads(".file", "ファイルを選ぶ まだ選んでいません")
    with member.page.expect_file_chooser() as opening:
        member.page.click(".file")
    opening.value.set_files(files[:1])
    member.reads("[data-chosen]", "一.sgf")
    opening.value.set_files(files)
    member.reads("[data-chosen]", "2個のファイル")


def test_the_focus_stays_on_its_button_when_the_lobby_refreshes_itself(club, person):
    member, first, second = club.member(), club.member(), club.member()
    offered = first.challenge(member).json()["id"]
    page = person(club.url).sign_in(member.name).page
    decline = page.locator(".offer", has_text=first.name).get_by_role("button", name="Decline")
    decline.focus()
    second.challenge(member)
    expect(page.locator(".offer")).to_have_count(2)
    expect(decline).to_be_focused()
    first.http.delete(f"/challenges/{offered}")
    expect(page.locator("#lobby")).to_be_focused()
