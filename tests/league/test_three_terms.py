"""Three years of a league, through its pages and API, with every figure worked out by hand."""

from datetime import time

import pytest

from tests.support.league import YEAR, League, found, made_up, pdf_text
from tests.support.program import refused

pytestmark = pytest.mark.thorough


NAMES = made_up(21)
P = dict(enumerate(NAMES, 1))


def named(*classes):
    return [[P[number] for number in numbers] for numbers in classes]


def play(league, number, leg, but=()):
    """The player with the lower number wins. Games of those in `but` are left."""
    for pair, game_id in league.games(number, leg).items():
        if not {P[each] for each in but} & set(pair):
            league.resign(max(pair), game_id)


def column(league, number, field, numbers):
    table = league.table(number)
    return [table[P[each]][field] for each in numbers]


def test_three_terms_under_both_plans_end_in_a_lifetime_title(tmp_path):
    with League(found(tmp_path, NAMES), tmp_path) as league:
        first_term(league)
        second_term(league)
        third_term(league)


def first_term(league):
    """Plan A, 19 players. 7 withdraws, 13 pauses and finishes nothing in the first leg."""
    league.open(1, "A", fee=1000)
    order = "\n".join(["氏名", *NAMES[:19]]).encode("cp932")
    league.secretary.post("/league/1/order", files={"sheet": ("序列.csv", order)}, enters_all="on")
    assert league.draft(1) == named(range(1, 8), range(8, 14), range(14, 20))
    league.issue(1)
    assert league.reader.get("/games") == []

    league.go_to(0, 7, 1)
    games = league.games(1, 1)
    assert len(games) == 21 + 15 + 15
    assert {(P[1], P[2]), (P[3], P[1])} <= games.keys()
    league.resign(P[6], games[P[6], P[7]])
    play(league, 1, 1, but=[7, 13])
    league.do(f"players/{league.entry(1, P[7])}/ask/withdrawal")
    league.do(f"requests/{league.request()}", answer="approve")
    league.do(
        f"players/{league.entry(1, P[13])}/ask/pause", first_day=f"{YEAR}-07-01", last_day=f"{YEAR}-12-31"
    )
    league.do(f"requests/{league.request()}", answer="approve")

    league.go_to(0, 12, 31, time(23, 59))
    assert f"{P[12]} 2nd class" in (desk := league.read("desk"))
    assert f"{P[13]} 2nd class" not in desk
    league.go_to(1, 1, 1, time(0))
    later = league.games(1, 2)
    assert len(later) == 15 + 15 + 15
    assert {(P[2], P[1]), (P[1], P[3])} <= later.keys()
    assert refused(league.move(P[12], games[P[12], P[13]], "7g7f")) == (409, "past_the_deadline")
    play(league, 1, 2)

    # 6 lost to 7 on the board, which stands, then wins by forfeit. Level on points, 6 is the higher seed.
    assert column(league, 1, "points", range(1, 8)) == [60, 54, 48, 42, 36, 27, 27]
    assert column(league, 1, "place", range(1, 8)) == [1, 2, 3, 4, 5, 6, 7]
    assert column(league, 1, "points", range(8, 14)) == [46, 40, 34, 28, 22, 15]
    assert column(league, 1, "carry", [1, 7, 8, 13, 14, 19]) == [17, 11, 14, 9, 12, 7]

    league.open(2, "B", NAMES[:19])
    assert "The results of term 1 must be confirmed first" in league.issue(2)
    assert "Term 1 runs until" in league.do("1/confirm")
    league.go_to(1, 7, 1)
    assert f"{P[1]} Mail Meijin of term 1" in league.do("1/confirm")


def second_term(league):
    """Plan B, with the swap of 10.6. 2 is sanctioned after winning games."""
    assert "3 go up to the Meijin class and 3 go down" in league.read("2/roster")
    assert "Withdrew or paused last term" in league.read("2/roster")
    assert league.draft(2) == named([1, 2, 3, 4, 8, 9, 10], [5, 6, 14, 7, 11, 15], [12, 16, 13, 17, 18, 19])
    league.issue(2)
    play(league, 2, 1)
    league.go_to(1, 11, 1)
    play(league, 2, 2)
    league.open(3, "A", [name for name in NAMES[:20] if name != P[19]])
    assert P[2] in league.draft(3)[0]

    league.go_to(2, 3, 1)
    running = league.games(2, 3)
    sanction = f"players/{league.entry(2, P[2])}/remove/sanctioned_as_unfit"
    assert f"{P[2]} 54 → 36 2 → 6" in league.read(sanction)
    assert column(league, 2, "points", [2]) == [54]
    league.do(sanction, reason="Made-up reason")
    assert league.reader.get(f"/games/{running[P[2], P[3]]}")["result"]["code"] == "forfeited_by_sanction"
    play(league, 2, 3, but=[2])
    assert column(league, 2, "points", [1, 3, 4, 8, 9, 10, 2]) == [90, 81, 72, 63, 54, 45, 36]
    league.go_to(2, 7, 1)
    assert f"{P[3]} Runner-up of the Meijin class" in league.do("2/confirm")


def third_term(league):
    """2 is barred, 19 stays away, 20 is new, and 21 transfers in from the postcard league."""
    assert "Cannot enter: sanctioned" in league.read("3/entries")
    league.do("3/entries", name=P[21], wants_meijin_class="on")
    assert f"The entry of {P[21]} still awaits a decision" in league.issue(3)
    assert "would need the officers' recognition" in league.do(
        "3/entries/decide", name=P[21], verdict="transfer"
    )
    league.do("elsewhere", name=P[21], kind="postcard_meijin_class", day=f"{YEAR}-01-01")
    league.do("3/entries/decide", name=P[21], verdict="transfer")
    assert league.draft(3) == named([1, 3, 4, 8, 5, 9, 21], [6, 10, 7, 12, 11, 13], [14, 16, 15, 17, 18, 20])
    league.issue(3)
    play(league, 3, 1)

    league.go_to(2, 12, 1)
    league.server.kill()
    league.go_to(3, 7, 2)
    league.start()
    assert {
        game["result"] for line in league.table(3).values() for game in line["games"] if game["leg"] == 2
    } == {"unfinished"}
    assert f"{P[1]} Lifetime Mail Meijin (terms 1, 2, 3)" in league.do("3/confirm")
    certificate = league.secretary.get(league.secretary.link("/league/fame", r"/league/honours/\d+\.pdf"))
    text = pdf_text(certificate.content)
    assert "LifetimeMailMeijin" in text
    assert P[1] in text

    league.open(4)
    assert "Cannot enter: sanctioned" in league.do("4/entries", name=P[2])
    assert f"{P[19]} has entered" in league.do("4/entries", name=P[19])
