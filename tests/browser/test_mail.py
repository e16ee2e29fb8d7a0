"""Notices at phone width, and the demo's mailbox."""

import base64
from html import escape

import pytest

from tests.support.correspondent import text_of
from tests.support.program import Game
from tests.support.server import Server

pytestmark = pytest.mark.thorough


def test_a_newcomer_answers_a_notice_in_the_demo_s_mailbox(person):
    with Server("--demo") as demo:
        guest = person(demo.url, phone=True, language="ja")
        guest.page.goto("/sign-in")
        guest.page.click("button[value=demo-matsu]")
        guest.press("体験用メールボックス")
        guest.shoot("mail-demo")
        guest.page.get_by_role("link", name="囲碁").click()
        guest.page.fill("#text", "よろしくお願いします。\nK10")
        guest.shoot("mail-demo-letter")
        guest.press("返信する")
        guest.sees("着手を受け付けました：13手目 ●10の十")
        for page in ("mail", "mail/circulars", "mail/undelivered", "mail/forgotten"):
            assert guest.page.goto(f"/{page}").ok
            guest.shoot(page.replace("/", "-"))


def test_a_notice_fits_a_phone_as_html_and_as_text(club, mail_member, person):
    game = Game(mail_member(), mail_member(), game="shogi").play("7g7f", "3c3d")
    game.black.mail.answers(game.black.mail.gets("△３四歩"), "暑くなりましたね。角を換えます。\n２二角成")
    notice, reader = game.white.mail.gets("▲２二角成"), person(club.url, phone=True, language="ja")
    [picture] = [part for part in notice.walk() if part.get_content_type() == "image/png"]
    inline = f"data:image/png;base64,{base64.b64encode(picture.get_content()).decode()}"
    reader.page.set_content(
        notice.get_body(("html",)).get_content().replace(f"cid:{picture['Content-ID'][1:-1]}", inline)
    )
    assert reader.page.locator("img").evaluate("image => image.naturalWidth") > 600
    reader.shoot("notice-html")
    reader.page.set_content(
        '<meta name="viewport" content="width=device-width">'
        f'<div lang="ja" style="white-space: pre-wrap; font: 16px sans-serif">{escape(text_of(notice))}</div>'
    )
    reader.shoot("notice-text")
