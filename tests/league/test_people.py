import re

import pytest

from tests.support.league import YEAR, made_up
from tests.support.visitor import words

A, B, C, D = made_up(4)

pytestmark = pytest.mark.thorough


def flagged(league):
    page = league.secretary.get("/league/desk").text
    return re.findall(r'<h3><a href="/league/players/\d+">(.*?)<', page)


def leave_only(league, *kept):
    games = league.games(1, 1)
    for pair in games.keys() - set(kept):
        league.resign(pair[0], games[pair])
    return games


def test_a_turn_is_flagged_on_its_tenth_day_with_the_evidence_and_can_be_dismissed(in_play):
    leave_only(in_play, (A, B))
    in_play.go_to(0, 7, 10)
    assert "Nothing awaits your decision" in in_play.read("desk")
    in_play.go_to(0, 7, 11)
    assert flagged(in_play) == [A]
    assert f"{B} 7/1 Not yet 10" in in_play.read("desk")
    page = f"/league/players/{in_play.entry(1, A)}"
    assert "A turn has stood for 10 days" in in_play.visitor(A).read(page)
    assert "A turn has stood" not in in_play.visitor(B).read(page)
    in_play.do(f"players/{in_play.entry(1, A)}/flags", answer="dismiss")
    in_play.go_to(0, 7, 12)
    assert flagged(in_play) == []


def test_an_approved_pause_stops_the_count_and_the_class_is_told(in_play):
    leave_only(in_play, (A, B), (A, D))
    member, ask = in_play.visitor(A), f"/league/players/{in_play.entry(1, A)}/ask/pause"
    offered = re.findall(r'min="(.+?)" max="(.+?)"', member.get(ask).text)
    assert offered == [(f"{YEAR}-07-01", f"{YEAR + 1}-06-30")] * 2
    assert "in that order" in words(member.post(ask, first_day=f"{YEAR}-07-09", last_day=f"{YEAR}-07-05"))
    member.post(ask, first_day=f"{YEAR}-07-05", last_day=f"{YEAR}-07-09", note="In hospital")
    assert "The league awaits your decision" in in_play.secretary.read("/")
    in_play.go_to(0, 7, 8)
    assert flagged(in_play) == [A]
    assert "In hospital" in in_play.read("desk")
    request = in_play.request()
    in_play.do(f"requests/{request}", answer="approve")
    assert "already been answered" in in_play.do(f"requests/{request}", answer="refuse")
    in_play.go_to(0, 7, 12)
    assert flagged(in_play) == []
    in_play.go_to(0, 7, 13)
    assert flagged(in_play) == [A]
    seen = in_play.visitor(B).read("/league/1")
    assert f"{A} pauses from 5 July" in seen
    assert "In hospital" not in seen


def test_three_late_spells_are_flagged_beside_the_notice_of_delay(in_play):
    game_id = leave_only(in_play, (A, B))[A, B]
    in_play.do(
        f"players/{in_play.entry(1, A)}/ask/delay", first_day=f"{YEAR}-07-01", last_day=f"{YEAR}-07-11"
    )
    for day, own, answer in ((11, "7g7f", "3c3d"), (21, "2g2f", "8c8d"), (31, "2f2e", "8d8e")):
        assert flagged(in_play) == []
        in_play.go_to(0, 7, day)
        in_play.move(A, game_id, own).raise_for_status()
        in_play.move(B, game_id, answer).raise_for_status()
    desk = in_play.read("desk")
    assert "3 separate spells" in desk
    assert desk.count(f"{A} expects to be slow") == 2
    assert f"{A} {B} 6 {A} to move (days waited: 0)" in in_play.read("1/progress")


def test_a_stoppage_on_record_only_warns_at_the_next_entry(in_play):
    leave_only(in_play, (A, B))
    in_play.go_to(0, 7, 11)
    in_play.do(f"players/{in_play.entry(1, A)}/flags", answer="record")
    in_play.open(2, entrants=[A, B])
    assert "Stopped without notice in one of the last two terms" in in_play.read("desk")
    assert "Article 8.1" in in_play.do("2/entries/decide", name=A, verdict="accept")
    assert "Nothing awaits your decision" in in_play.read("desk")


def test_two_who_are_out_both_lose_and_only_the_player_sees_the_reason(in_play):
    games = in_play.games(1, 1)
    in_play.resign(B, games[A, B])
    unreachable = f"players/{in_play.entry(1, A)}/remove/withdrawn_unreachable"
    assert "required" in in_play.do(unreachable, reason=" ")
    in_play.do(unreachable, reason="Letters come back")
    assert "already out" in in_play.do(unreachable, reason="Again")
    in_play.do(f"players/{in_play.entry(1, D)}/remove/sanctioned_for_stoppage", reason="Made-up reason")
    assert {name: line["points"] for name, line in in_play.table(1).items()} == {B: 17, C: 20, A: 15, D: 12}
    assert f"counts as: {A} Loss by forfeit / {D} Loss by forfeit" in in_play.secretary.read(
        f"/games/{games[A, D]}"
    )
    assert "Letters come back" in in_play.visitor(A).read("/league/1")
    told = in_play.visitor(C)
    assert f"{A} cannot be reached" in told.read("/notices")
    assert "Letters come back" not in told.read("/league/1") + told.read(
        f"/league/players/{in_play.entry(1, A)}"
    )


def test_the_accounts_show_who_has_not_paid_and_carry_their_balance_forward(in_play):
    day = f"{YEAR}-07-01"
    for _ in range(2):
        in_play.do("1/accounts/paid", name=A)
    in_play.do("1/accounts", kind="fee", name=B, amount=400, day=day)
    assert "Say whose fee" in in_play.do("1/accounts", kind="fee", amount=400, day=day)
    in_play.do("1/accounts", kind="cost", amount=9999, day=day)
    in_play.do("1/accounts/3/strike")
    in_play.do("1/accounts", kind="donation", amount=5000, day=day)
    page = in_play.do("1/accounts", kind="cost", amount=1200, day=day, note="Prizes")
    assert "Income ¥6,400 Costs ¥1,200 Balance ¥5,200" in page
    assert re.findall(r"(架空\d+) (¥[\d,]+) Received", page) == [(B, "¥600"), (C, "¥1,000"), (D, "¥1,000")]
    assert "from 3 players: ¥2,600" in in_play.read("1/statement")
    assert "Your fee of ¥600" in in_play.visitor(B).read("/league/1")
    in_play.open(2)
    assert "Brought forward ¥5,200" in in_play.read("2/statement")


def test_a_member_reaches_none_of_the_secretary_s_pages_and_a_stranger_none_at_all(in_play):
    member, other = in_play.visitor(A), in_play.entry(1, B)
    pages = [
        "desk",
        "open",
        "elsewhere",
        "1/settings",
        "1/confirm",
        "1/entries",
        "1/order",
        "1/roster/issue",
        "1/accounts",
        "1/statement",
        f"players/{other}/ask/pause",
        f"players/{other}/remove/sanctioned_as_unfit",
        "requests/1",
        "games/1/move",
        "games/1/result",
    ]
    buttons = [
        "elsewhere/1/strike",
        "1/entries/decide",
        "1/roster/move",
        "1/roster/undo",
        "1/accounts/paid",
        "1/accounts/1/strike",
        f"players/{other}/flags",
    ]
    assert {member.get(f"/league/{page}").status_code for page in pages} == {403}
    assert all("for an officer" in words(member.post(f"/league/{path}")) for path in pages + buttons)
    member.post("/sign-out")
    open_pages = ["1", "fame", "1/roster", "1/progress", "1/roster.pdf", "1/tables.pdf", f"players/{other}"]
    assert {member.get(f"/league/{page}").url.path for page in pages + open_pages} == {"/sign-in"}


def test_a_silence_is_flagged_again_ten_days_after_its_dismissal_and_outlasts_its_leg(in_play):
    leave_only(in_play, (A, B))
    flags = f"players/{in_play.entry(1, A)}/flags"
    in_play.go_to(0, 7, 11)
    in_play.do(flags, answer="dismiss")
    in_play.go_to(0, 7, 20)
    assert flagged(in_play) == []
    in_play.go_to(0, 7, 21)
    assert flagged(in_play) == [A]
    in_play.go_to(1, 1, 2)
    in_play.games(1, 2)
    assert f"{B} 7/1 12/31 183" in in_play.read("desk")
    assert "It is on record" in in_play.do(flags, answer="record")
    assert flagged(in_play) == []


def test_a_forfeit_already_won_stands_when_its_winner_withdraws_and_later_ones_are_lost_by_both(in_play):
    for name in (A, B):
        in_play.do(f"players/{in_play.entry(1, name)}/remove/withdrawn_unreachable", reason="No answer")
    against_a = [game["result"] for game in in_play.table(1)[B]["games"] if game["opponent"] == A]
    assert against_a == ["win", "loss"]
    assert f"{A} Withdrawn – 12" in in_play.read("1")


def test_results_wait_for_requests_and_nobody_is_withdrawn_once_the_games_are_over(in_play):
    in_play.go_to(1, 6, 20)
    in_play.do(f"players/{in_play.entry(1, A)}/ask/withdrawal")
    in_play.go_to(1, 7, 1)
    assert f"A request from {A} must be answered first" in in_play.do("1/confirm")
    assert "all over" in in_play.do(
        f"players/{in_play.entry(1, B)}/remove/withdrawn_unreachable", reason="Late"
    )
    in_play.do(f"requests/{in_play.request()}", answer="refuse")
    assert "are final" in in_play.do("1/confirm")


def test_a_form_sent_twice_books_one_line_and_a_cancelled_entry_s_fee_is_to_be_returned(league):
    league.open(1, entrants=[A, B], fee=1000)
    key = re.search(r'name="key" value="(.*?)"', league.secretary.get("/league/1/accounts").text)[1]
    for _ in range(2):
        league.do("1/accounts", kind="fee", name=A, amount=1000, day=f"{YEAR}-03-01", key=key)
    assert "Fees to return" not in league.read("1/accounts")
    league.do("1/cancel", name=A)
    assert f"returned it. {A} ¥1,000" in league.read("1/accounts")
