import re

from tests.support.league import SECRETARY, YEAR, made_up
from tests.support.visitor import words

A, B, C, D = made_up(4)


def test_a_member_enters_cancels_and_enters_again_and_the_secretary_s_entries_are_marked(league):
    league.open(1, entrants=[B])
    member = league.visitor(A)
    assert "Nothing on record stands in the way" in member.read("/league/1/enter")
    assert "You have entered" in words(member.post("/league/1/enter", rank="三段"))
    assert "already entered" in words(member.post("/league/1/enter"))
    assert "has cancelled" in words(member.post("/league/1/cancel"))
    assert league.draft(1) == [[B]]
    member.post("/league/1/enter")
    assert league.draft(1) == [[B, A]]
    assert league.reader.get(f"/members/{A}")["shogi"]["rank"] == "三段"
    assert league.read("1/entries").count(f"Entered for the member by the secretary, {SECRETARY}") == 1
    assert "for an officer" in words(member.post("/league/1/cancel", name=B))


def test_a_declined_member_is_told_why_and_cannot_enter_again(league):
    league.open(1, entrants=[A, B])
    league.do("1/entries/decide", name=A, verdict="decline", reason="Too many games")
    member = league.visitor(A)
    assert "Article 7" in member.read("/notices")
    assert "Too many games" in member.read("/league/1")
    assert "Too many games" not in league.visitor(B).read("/league/1")
    assert "not admitted" in words(member.post("/league/1/enter"))
    assert league.draft(1) == [[B]]


def test_an_offence_elsewhere_bars_an_entry_already_made_until_it_is_struck_out(league):
    league.go_to(0, 6, 1)
    league.open(1, entrants=[A, B, C])
    assert "has not come yet" in league.do("elsewhere", name=A, kind="offence_elsewhere", day=f"{YEAR}-06-02")
    league.do("elsewhere", name=A, kind="offence_elsewhere", day=f"{YEAR - 2}-07-01")
    league.do("elsewhere", name=B, kind="offence_elsewhere", day=f"{YEAR - 2}-06-30")
    assert league.draft(1) == [[B, C]]
    assert "Article 8.2" in league.do("1/entries/decide", name=A, verdict="accept")
    first = re.findall(r"elsewhere/\d+/strike", league.secretary.get("/league/elsewhere").text)[-1]
    league.do(first)
    assert league.draft(1) == [[A, B, C]]


def test_the_secretary_s_edits_survive_a_later_entry_and_can_be_undone(league):
    league.open(1, entrants=[A, B, C])
    league.do("1/roster/move", entrance=league.entry(1, C), class_number=1, seed=1)
    league.do("1/entries", name=D)
    assert league.draft(1) == [[C, A, B, D]]
    league.do("1/roster/move", entrance=league.entry(1, A), class_number=2, seed=1)
    assert "the 2nd class has 1" in league.issue(1)
    league.do("1/roster/move", entrance=league.entry(1, B), class_number=2, seed=9)
    assert league.draft(1) == [[C, D], [A, B]]
    league.do("1/roster/undo")
    assert league.draft(1) == [[A, B, C, D]]


def test_only_the_draft_that_was_seen_is_issued_and_its_seeds_and_names_are_then_fixed(league):
    league.open(1, entrants=[A, B])
    seen = league.fingerprint(1)
    league.do("1/entries", name=C)
    assert "The draft has changed" in league.do("1/roster/issue", seen=seen)
    league.go_to(0, 7, 10)
    assert league.reader.get("/games") == []
    league.issue(1)
    assert len(league.reader.get("/games")) == 2
    assert "seeds are fixed" in league.do(
        "1/roster/move", entrance=league.entry(1, C), class_number=1, seed=1
    )
    assert "seeds are fixed" in league.do("1/entries", name=D)
    league.secretary.post("/office/members/1/rename", name="改名（架空）")
    assert list(league.table(1)) == [A, B, C]
    assert "you are seed 2 in the Meijin class" in league.visitor(B).read("/notices")


def test_an_order_with_a_stranger_names_the_row_and_imports_nothing(league):
    league.open(1)
    sheet = f"name\n{A}\nNobody\n".encode()
    page = words(
        league.secretary.post("/league/1/order", files={"sheet": ("order.csv", sheet)}, enters_all="on")
    )
    assert "order.csv, row 3: There is no member named Nobody" in page
    assert league.draft(1) == []
    huge = league.secretary.post("/league/1/order", files={"sheet": ("order.csv", sheet * 100_000)})
    assert "over the limit" in words(huge)


def test_a_term_opens_only_after_the_last_one_s_roster_and_in_a_year_to_come(league):
    league.go_to(0, 6, 1)
    assert "valid choice" in league.do("open", number=5, year=YEAR + 5, plan="A", fee=0)
    league.do("open", number=5, year=YEAR, plan="A", fee=0)
    assert "still taking entries" in league.do("open", number=6, year=YEAR, plan="A", fee=0)
    assert f"The nearest: {A}" in league.do("5/entries", name=A + "郎")
    league.do("5/entries", name=A)
    league.do("5/settings", number=4, year=YEAR, plan="B", fee=500)
    assert league.draft(4) == [[A]]
    [term] = league.reader.get("/league/terms")
    assert (term["number"], term["stage"]) == (4, "entries")
    assert [leg["last_day"][5:] for leg in term["legs"]] == ["10-31", "02-28", "06-30"]
