"""Games by mail, with replies handed over as the pipe would."""

import email
import re
import sqlite3
import subprocess
from contextlib import closing
from email.message import EmailMessage
from email.policy import SMTP, default
from itertools import cycle

import pytest

from kiin.files.mail.incoming import MOST_BYTES, TOKEN
from kiin.services import games
from kiin.services.mail.inbox import MOST_ANSWERS_IN_A_ROW, MOST_WITHOUT_A_TOKEN, Handled
from kiin.storage.models import Letter, Member, Role
from tests.support.correspondent import reply_to, text_of
from tests.support.postgres import environment, sqlite_only
from tests.support.program import WALLS, Game
from tests.support.server import KIIN


@pytest.fixture
def game(mail_member):
    return Game(mail_member(), mail_member(), game="shogi")


def letters_to(member):
    return Letter.objects.filter(member=member.id).count()


def chat(game):
    return [said.text for said in games.read(game.id).chat]


def new_message(sender, words, **headers):
    message = EmailMessage(SMTP)
    for name, value in {"From": sender, "To": "kiin@localhost", "Subject": "hello", **headers}.items():
        message[name] = value
    message.set_content(words)
    return message


def test_a_move_brings_a_receipt_and_a_notice_with_the_greeting_and_the_board_in_one_thread(game):
    sente, gote = game.black.mail, game.white.mail
    first = sente.gets("対局が始まりました", "あなた（先手）の手番")
    sente.answers(first, "よろしくお願いします。<b>\n７六歩")
    receipt = sente.gets("受け付けました：1手目 ▲７六歩")
    notice = gote.gets("▲７六歩", "よろしくお願いします。<b>")
    assert (receipt["Subject"], receipt["References"]) == (first["Subject"], first["References"])
    assert notice["References"] != first["References"]
    html = notice.get_body(("html",)).get_content()
    [picture] = [part for part in notice.walk() if part.get_content_type() == "image/png"]
    assert "&lt;b&gt;" in html
    assert re.search(f'<img src="cid:{picture["Content-ID"][1:-1]}" alt="[^"]+"', html)
    game.play("3c3d")
    assert "よろしく" not in text_of(sente.gets("△３四歩"))


def test_the_opponent_sees_no_token_and_no_plan_and_the_sender_is_told(game):
    notice = game.black.mail.gets("手番")
    game.black.mail.answers(notice, f"７六歩\n次は２六歩のつもりです。\n宛先は {notice['Reply-To']} ですか")
    game.black.mail.gets("相手にも伝えていません", "２六歩のつもり")
    seen = text_of(game.white.mail.gets("▲７六歩", "宛先は")) + "".join(chat(game))
    assert "２六歩のつもり" not in seen
    assert not TOKEN.search(seen)


def test_an_unclear_move_plays_nothing_and_its_answer_can_itself_be_answered(game):
    sente = game.black.mail
    sente.answers(sente.gets("手番"), "こんにちは\n５八金")
    answer = sente.gets("着手はしておらず", "５八金右", "５八金左")
    assert (game.now["moves"], chat(game), letters_to(game.white)) == ([], [], 0)
    sente.answers(answer, "５八金右")
    assert game.now["moves"] == ["4i5h"]


def test_a_duplicate_plays_once_and_an_old_notice_gets_the_present_position(game):
    sente = game.black.mail
    first = sente.gets("手番")
    sent = sente.answers(first, "７六歩")
    game.play("3c3d")
    before = letters_to(game.black)
    assert sente.send(sent) == Handled.DUPLICATE
    assert letters_to(game.black) == before
    sente.answers(first, "２六歩")
    sente.gets("以前の通知", "△３四歩")
    assert game.now["moves"] == ["7g7f", "3c3d"]


def test_from_alone_plays_nothing_and_the_state_goes_only_to_the_confirmed_address(game):
    sente = game.black.mail
    sente.gets("手番")
    sente.send(new_message(sente.address, "７六歩", To="kiin+kn" + "a" * 24 + "@localhost"))
    sente.gets("通知へのご返信ではなかった")
    sente.send(new_message(sente.address.upper(), "状況", **{"Reply-To": "thief@example.org"}))
    sente.gets("対局の状況", f"{game.white.name}さん：0手まで")
    assert game.now["moves"] == []
    sente.answers(sente.gets("対局が始まりました"), "76歩")
    assert game.now["moves"] == ["7g7f"]


@pytest.mark.parametrize("header", [("Auto-Submitted", "auto-replied"), ("List-Id", "<club.example.org>")])
def test_robots_and_strangers_play_nothing_and_get_no_answer(game, header):
    sente = game.black.mail
    reply = reply_to(sente.gets("手番"), "７六歩")
    reply.add_header(*header)
    everything = Letter.objects.count()
    assert sente.send(reply) == sente.send(new_message("stranger@example.org", "状況")) == Handled.IGNORED
    assert (game.now["moves"], Letter.objects.count()) == ([], everything)


def test_a_robot_that_does_not_say_so_is_not_answered_for_ever(game):
    sente = game.black.mail
    notice = sente.gets("手番")
    for _ in range(MOST_ANSWERS_IN_A_ROW):
        sente.answers(notice, "不在にしております。")
        notice = sente.gets("着手を読み取れません")
    sente.answers(notice, "不在にしております。")
    for number in range(MOST_WITHOUT_A_TOKEN + 3):
        sente.send(new_message(sente.address, f"不在 {number}"))
    assert letters_to(game.black) == 1 + MOST_ANSWERS_IN_A_ROW + MOST_WITHOUT_A_TOKEN
    sente.answers(notice, "７六歩")
    assert game.now["moves"] == ["7g7f"]


def test_a_token_dies_with_its_address(game, club):
    notice = game.black.mail.gets("手番")
    club.change(lambda: Member.objects.filter(id=game.black.id).update(email="new@example.org"))
    assert game.black.mail.send(reply_to(notice, "７六歩")) == Handled.IGNORED


def test_conditional_moves_by_mail_are_played_and_hidden(game):
    sente, gote = game.black.mail, game.white.mail
    sente.answers(sente.gets("手番"), "７六歩\n３四歩なら２二角成")
    sente.gets("1通り登録", "△３四歩 ▲２二角成")
    notice = gote.gets("▲７六歩")
    assert "角成" not in text_of(notice)
    gote.answers(notice, "△３四歩")
    gote.answers(gote.gets("受け付けました：2手目 △３四歩", "さんの手：3手目 ▲２二角成"), "同じく銀")
    sente.gets("応手で進めました")
    assert game.now["moves"] == ["7g7f", "3c3d", "8h2b+", "3a2b"]


def test_both_hear_of_a_resignation_and_thanks_afterwards_are_passed_on(game):
    sente, gote = game.black.mail, game.white.mail
    sente.answers(sente.gets("手番"), "投了します。")
    sente.gets(f"{game.white.name}さんの勝ちです")
    gote.answers(gote.gets("あなたの勝ちです"), "ありがとうございました。")
    sente.gets("ありがとうございました。")


def test_go_is_played_and_counted_by_mail_in_the_member_s_language(mail_member):
    game = Game(mail_member("en"), mail_member("ja"), size=9)
    black, white = game.black.mail, game.white.mail
    black.answers(black.gets("It is your move, as Black"), "Hello!\nE5")
    white.answers(white.gets("●5の五", "Hello!"), "白 E5")
    white.answers(white.gets("5の五には、すでに"), "4の五")
    assert game.now["moves"] == WALLS[:2]
    game.play(*WALLS[2:])
    stale = white.gets("死に石を確かめて", "死に石：7の三")
    black.answers(black.gets("is to be counted", "Dead stones: G7"), "dead none")
    black.answers(black.gets("Dead stones: none"), "死に石 7の三 7の三")
    black.answers(black.gets("Dead stones: G7"), "accept")
    white.answers(stale, "同意")
    assert game.now["phase"] == "counting"
    white.answers(white.gets("死に石：7の三"), "同意")
    black.gets("You have won", "3.5")


def test_each_player_gets_one_counting_letter_and_it_has_the_proposal(mail_member):
    game = Game(mail_member("en"), mail_member("en"), size=9).play(*WALLS[:-1])
    black, white = game.black.mail, game.white.mail
    white.answers(white.gets("It is your move", "21. ●pass"), "pass")
    for player in (black, white):
        letter = player.gets("is to be counted")
        assert "Dead stones: G7" in text_of(letter)
        assert Letter.objects.filter(address=player.address, ply=len(WALLS)).count() == 1
    white.answers(letter, "accept")
    assert "is to be counted" not in text_of(white.gets(f"Waiting for {game.black.name} to agree"))
    black.answers(black.gets("is to be counted"), "accept")
    black.gets("You have won", "3.5")


def test_a_member_chooses_what_to_get_and_a_game_with_a_clock_sends_nothing(mail_member, club):
    quiet, other = mail_member(), mail_member()
    club.visitor(quiet).post("/mail", topics=["results"], language="en")
    Game(quiet, other, clock="hayago").play("Q16", "D4")
    game = Game(quiet, other).play("Q16", "D4")
    assert (letters_to(quiet), letters_to(other)) == (0, 1)
    game.do(other, "resign")
    quiet.mail.gets("You have won")


def test_a_name_cannot_add_a_header(mail_member):
    game = Game(mail_member(), mail_member(name="=?utf-8?q?=0D=0ABcc:_x@y.z=0D=0A?="), game="shogi")
    notice = game.black.mail.gets("手番")
    assert "Bcc" not in email.message_from_bytes(notice.as_bytes(), policy=default)
    assert "Bcc" in notice["Subject"]
    assert "\n" not in notice["Subject"]


def pipe(folder, data):
    return subprocess.run(
        [*KIIN, "mail", "receive", "--data", folder],
        input=data,
        capture_output=True,
        timeout=90,
        env=environment(["--data", folder]),
    )


def test_the_pipe_plays_a_move_and_refuses_what_is_too_large(game, club, tmp_path):
    notice = game.black.mail.gets("手番")
    assert pipe(tmp_path, bytes(reply_to(notice, "７六歩"))).returncode == 75
    huge = b"\r\n" + b"x" * MOST_BYTES
    assert pipe(club.folder, bytes(new_message("stranger@example.org", "hello")) + huge).returncode == 1
    assert pipe(club.folder, bytes(reply_to(notice, "２六歩")) + huge).returncode == 0
    game.black.mail.gets("着手はしておらず", "10")
    assert pipe(club.folder, bytes(reply_to(notice, "７六歩", "iso-2022-jp"))).returncode == 0
    game.white.mail.gets("▲７六歩")


@sqlite_only
def test_the_pipe_asks_to_be_tried_again_while_the_database_is_busy(tmp_path):
    (sheet := tmp_path / "members.csv").write_text("name\n架空\n", encoding="utf-8")
    subprocess.run([*KIIN, "member", "import", sheet, "--data", tmp_path], check=True, capture_output=True)
    with closing(sqlite3.connect(tmp_path / "club.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert pipe(tmp_path, bytes(new_message("player@example.org", "状況"))).returncode == 75


@pytest.mark.parametrize(
    "words",
    [
        "条件取消",
        "cancel conditions",
        "さっきの条件はやめます。",
        "３四歩なら２六歩に変更します",
        "３四歩なら６六歩\nやっぱりやめます",
    ],
)
def test_a_conditional_move_that_may_no_longer_be_meant_is_cancelled_in_private(game, words):
    sente = game.black.mail
    sente.answers(sente.gets("手番"), "７六歩\n３四歩なら２二角成")
    sente.answers(sente.gets("1通り登録"), words)
    sente.gets("すべて取り消しました")
    assert (game.play("3c3d").now["moves"], chat(game)) == (["7g7f", "3c3d"], [])


def test_two_robots_stop_thanking_each_other(game):
    game.do(game.black, "resign")
    game.black.mail.gets("勝ちです")
    players, notice = cycle([game.white.mail, game.black.mail]), game.white.mail.gets("勝ちです")
    writer = next(players)
    for number in range(MOST_ANSWERS_IN_A_ROW):
        writer.answers(notice, f"不在です{number}")
        notice = (writer := next(players)).gets(f"不在です{number}")
    everything = Letter.objects.count()
    writer.answers(notice, "不在です")
    assert Letter.objects.count() == everything


def test_a_reply_to_one_game_sent_to_another_s_address_plays_in_neither(game, mail_member):
    first = game.black.mail.gets("手番")
    other = Game(game.black, mail_member(), game="shogi")
    reply = reply_to(game.black.mail.gets("手番"), "７六歩")
    reply.replace_header("To", first["Reply-To"])
    game.black.mail.send(reply)
    game.black.mail.gets("食い違っています")
    assert game.now["moves"] == other.now["moves"] == []


def test_a_notice_that_is_sent_again_still_has_its_greeting(game):
    game.black.mail.answers(game.black.mail.gets("手番"), "お元気ですか。\n７六歩")
    game.white.mail.answers(game.white.mail.gets("お元気ですか"), "状況")
    game.white.mail.gets("お元気ですか", "▲７六歩")


def test_words_for_the_secretary_go_to_the_secretary_and_the_move_is_still_played(game, mail_member):
    secretary = mail_member(roles=[Role.SECRETARY])
    game.black.mail.answers(game.black.mail.gets("手番"), "幹事様\n相手の返事が遅くて困っています。\n７六歩")
    secretary.mail.gets("困っています")
    assert "困って" not in text_of(game.white.mail.gets("▲７六歩"))
    assert chat(game) == []
