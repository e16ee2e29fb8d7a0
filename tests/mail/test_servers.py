"""The league by mail alone, through a real SMTP server and Dovecot."""

import os
import smtplib
import subprocess
from contextlib import contextmanager
from datetime import time
from email.message import EmailMessage
from itertools import cycle

import pytest

from kiin.games.shogi.position import ShogiPosition
from kiin.records.shogi.move_text import write_move
from tests.support.correspondent import Correspondent, reply_to, text_of
from tests.support.league import YEAR, League, address_of, found, made_up
from tests.support.mail_servers import CLUB, MailServers
from tests.support.postgres import environment
from tests.support.server import KIIN, eventually
from tests.support.shared import needs_shared
from tests.support.shogi_records import public_games

pytestmark = pytest.mark.thorough


NAMES = made_up(9)
A, B = NAMES[:2]
FIGURES = str.maketrans("１２３４５６７８９一二三四五六七八九", "123456789" * 2, "　")


@pytest.fixture(scope="module")
def founded(tmp_path_factory):
    return found(tmp_path_factory.mktemp("mail"), NAMES)


@pytest.fixture
def servers():
    with MailServers() as running:
        yield running


@contextmanager
def running(founded, folder, servers, **settings):
    def submit(message):
        with smtplib.SMTP("127.0.0.1", servers.smtp_port, "example.org") as connection:
            connection.send_message(message)

    with League(founded, folder, env=os.environ | servers.settings | settings) as league:
        servers.now = lambda: league.now
        league.mail = {
            name: Correspondent(address_of(name), lambda: list(servers.delivered), submit) for name in NAMES
        }
        yield league


@pytest.fixture
def league(founded, tmp_path, servers):
    with running(founded, tmp_path, servers) as started:
        yield started


def start_one_game(league):
    league.open(1, entrants=[A, B])
    league.issue(1)
    league.go_to(0, 7, 1)
    return league.games(1, 1)[A, B]


def shortest_game_with_a_drop_a_promotion_and_a_mate():
    for moves in sorted(public_games(), key=len):
        position = ShogiPosition.start()
        for move in moves:
            position = position.play(move)
        if len(moves) > 30 and position.is_stuck and {"*", "+"} <= set("".join(moves)):
            return moves
    raise AssertionError


@needs_shared
def test_a_real_game_is_played_to_mate_in_mixed_notations_and_encodings_through_a_kill(league, servers):
    moves, game_id = shortest_game_with_a_drop_a_promotion_and_a_mate(), start_one_game(league)
    notations = cycle(
        [
            lambda ply, usi, text: "▲△"[ply % 2] + text,
            lambda ply, usi, text: f"髙橋です。①お元気ですか。\n{text.translate(FIGURES)}",
            lambda ply, usi, text: usi,
            lambda ply, usi, text: f"{ply + 1} {text}",
            lambda ply, usi, text: f"{text}でお願いします。\n\n-- \n架空 ７六歩",
        ]
    )
    encodings = cycle([("iso-2022-jp", False), ("shift_jis", False), ("utf-8", False), ("utf-8", True)])
    position, awaited = ShogiPosition.start(), "対局が始まりました"
    for ply, move in enumerate(moves):
        mover, written, (charset, as_html) = (
            league.mail[NAMES[ply % 2]],
            write_move(position, move),
            next(encodings),
        )
        notice = mover.gets(awaited, "の手番です。このメールに返信")
        mover.answers(notice, next(notations)(ply, move, written), charset, as_html=as_html)
        if ply == len(moves) // 2:
            league.server.kill()
            league.start()
        position, awaited = position.play(move), f"さんの手：{ply + 1}手目"
    league.mail[NAMES[(len(moves) - 1) % 2]].gets("あなたの勝ちです")
    game = league.reader.get(f"/games/{game_id}")
    assert (game["moves"], game["result"]["code"]) == (moves, "checkmated")
    assert not [
        each for name in (A, B) for each in league.mail[name].inbox if "着手はしておらず" in text_of(each)
    ]
    eventually(lambda: not servers.unread())


def test_one_member_enters_a_term_and_answers_eight_opponents_by_mail_alone(founded, tmp_path, servers):
    servers.takes_plus = False
    with running(founded, tmp_path, servers, KIIN_MAIL_PLUS="off") as league:
        league.open(1, entrants=NAMES[1:], fee=1000)
        member = league.mail[A]
        invitation = member.gets("参加募集", "1,000円")
        assert invitation["Reply-To"] == CLUB
        member.answers(invitation, "参加します。よろしくお願いします。", "iso-2022-jp")
        member.gets("申し込みました")
        league.issue(1)
        roster = member.gets(f"9. {A}")
        assert [each.get_filename() for each in roster.iter_attachments()] == ["roster.pdf"]

        league.go_to(0, 7, 1)
        games = {pair: game_id for pair, game_id in league.games(1, 1).items() if A in pair}
        member.gets("前半戦が始まりました", f"{B}さん：あなたが先手")
        for (black, _), game_id in games.items():
            if black != A:
                league.move(black, game_id, "2g2f").raise_for_status()
        notices = {pair: member.gets(f"対局{game_id}番）", "の手番です") for pair, game_id in games.items()}
        for (black, _), notice in notices.items():
            member.answers(notice, "７六歩" if black == A else "８四歩", "shift_jis")
        for (black, _), game_id in games.items():
            member.gets(f"対局{game_id}番）", "受け付けました")
            assert league.reader.get(f"/games/{game_id}")["moves"] == (
                ["7g7f"] if black == A else ["2g2f", "8c8d"]
            )
        assert len(games) == 8

        member.answers(roster, "中断 7/10〜7/20\n入院のためです。")
        member.gets("一時中断を届け出ました")
        assert "入院のためです" in league.read("desk")
        league.do(f"requests/{league.request()}", answer="approve")
        league.mail[B].gets(A, "7月10日")


def test_mail_that_arrived_before_the_deadline_counts_after_an_outage_and_a_false_date_does_not(league):
    league.open(1, entrants=NAMES[:4])
    league.issue(1)
    league.go_to(0, 7, 1)
    games, member = league.games(1, 1), league.mail[A]
    in_time, too_late = (member.gets(f"対局{games[A, other]}番）", "の手番です") for other in (B, NAMES[3]))
    league.server.kill()
    league.go_to(0, 12, 31, time(23, 59))
    member.answers(in_time, "投了")
    league.go_to(1, 1, 1, time(0, 1))
    late = reply_to(too_late, "投了")
    late["Date"] = f"Mon, 1 Dec {YEAR} 12:00:00 +0900"
    member.send(late)
    league.start()
    member.gets("着手はしておらず", "第11条5")
    results = [league.reader.get(f"/games/{games[A, other]}")["result"]["code"] for other in (B, NAMES[3])]
    assert results == ["shogi_resigned", "unfinished"]
    league.mail[B].gets("前半戦が終わりました", f"{B}　7点")


def test_results_are_not_confirmed_while_the_mailbox_cannot_be_read(league, servers):
    start_one_game(league)
    servers.stop_imap()
    league.go_to(1, 7, 1)
    assert "mailbox has not been read" in league.do("1/confirm")
    eventually(lambda: "mailbox cannot be read" in league.secretary.read("/mail/undelivered"))
    servers.start_imap()
    eventually(lambda: "are final" in league.do("1/confirm"))


def test_a_notice_outlives_a_dead_mail_server_and_a_crash_and_keeps_its_id(league, servers):
    servers.stop_smtp()
    start_one_game(league)
    eventually(lambda: "Trying again" in league.secretary.read("/mail/undelivered"))
    league.server.kill()
    servers.answer_to_data = "550 5.4.5 Sending limit exceeded, though we keep a copy"
    servers.start_smtp()
    league.go_to(0, 7, 2)
    league.start()
    notice_id = league.mail[A].gets("の手番です")["Message-ID"].encode()
    servers.answer_to_data = "250 OK"
    league.go_to(0, 7, 3)
    eventually(lambda: "No mail has failed" in league.secretary.read("/mail/undelivered"))
    assert sum(notice_id in each for each in servers.delivered) > 1


def test_reminders_come_before_each_mark_and_the_deadline(league):
    start_one_game(league)
    for day in (5, 6, 7, 9, 9):
        league.go_to(0, 7, day, time(9))
        if day in (6, 9):
            eventually(
                lambda day=day: any(
                    f"{day - 1}日たちました" in text_of(each) for each in league.mail[A].inbox
                )
            )
    assert sum("日たちました" in text_of(each) for each in league.mail[A].inbox) == 2
    league.mail[A].answers(league.mail[A].gets("8日たちました"), "７六歩")
    league.mail[B].gets("▲７六歩")
    league.go_to(0, 12, 24)
    league.mail[A].gets("12月31日で終わります")


def test_a_refusal_and_a_bounce_show_on_the_desk_and_beside_the_flag(league, servers):
    servers.refusals[address_of(A)] = "550 5.1.1 No such mailbox"
    start_one_game(league)
    eventually(lambda: "550 5.1.1 No such mailbox" in league.read("desk"))
    league.go_to(0, 7, 11)
    eventually(lambda: "did not reach this player" in league.read("desk"))

    report = EmailMessage()
    report["From"], report["To"], report["Subject"] = "MAILER-DAEMON@example.org", CLUB, "Undelivered Mail"
    report.set_content(f"<{address_of(B)}>: 552 5.2.2 Mailbox full")
    report.add_attachment(league.mail[B].gets("前半戦が始まりました"))
    league.mail[B].send(report)
    eventually(lambda: f"{B} {address_of(B)}" in league.secretary.read("/mail/undelivered"))


def check(folder, settings):
    done = subprocess.run(
        [*KIIN, "mail", "check", "--wait", "3", "--data", folder],
        env=environment(["--data", folder], os.environ | settings),
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr
    assert "secret" not in done.stdout + done.stderr
    return done.returncode, done.stdout + done.stderr


def test_the_check_sends_and_fetches_a_message_and_names_what_is_wrong(tmp_path, servers):
    good = servers.settings
    smtp, imap = good["KIIN_MAIL_URL"], good["KIIN_MAILBOX_URL"]
    starttls = imap.replace("imaps", "imap").replace(str(servers.imaps_port), str(servers.imap_port))
    status, printed = check(tmp_path, good | {"KIIN_MAILBOX_URL": starttls})
    assert (status, "Mail works both ways" in printed) == (0, True)
    servers.takes_plus = False
    for change, cause in (
        ({}, "set KIIN_MAIL_PLUS=off"),
        ({"KIIN_MAILBOX_URL": "", "KIIN_MAIL_PLUS": "off"}, "had not come through kiin mail receive"),
        ({"KIIN_MAIL_URL": ""}, "KIIN_MAIL_URL is not set"),
        ({"KIIN_MAIL_URL": smtp.replace("%2F", "/")}, "write / as %2F"),
        (
            {"KIIN_MAIL_URL": smtp.replace("made-up", "wrong")},
            f"KIIN_MAIL_URL: 127.0.0.1:{servers.smtp_port} refused the user",
        ),
        (
            {"KIIN_MAILBOX_URL": imap.replace("made-up", "wrong")},
            f"KIIN_MAILBOX_URL: 127.0.0.1:{servers.imaps_port} refused",
        ),
        ({"KIIN_MAIL_URL": smtp.replace("smtp:", "smtps:")}, "does not speak TLS in this way"),
        ({"SSL_CERT_FILE": os.devnull}, "cannot be trusted"),
    ):
        status, printed = check(tmp_path, good | change)
        assert (status, cause in printed) == (1, True), printed
