import re

from tests.support.ranks import days_from_now, rank_of, ranked


def path_of(page):
    return page.url.path.removeprefix("/ranks/")


def case_of(director, member):
    found = director.found(
        "desk", rf'class="name">{member.name}</span>[^<]*</span> <a[^>]*/ranks/(standing/\d+)'
    )
    return found[0] if found else None


def test_a_rank_that_loses_its_basis_stands_flagged_until_a_director_annuls_it(club, director):
    junior, senior = ranked(club, "5級"), ranked(club, "初段")
    result = path_of(director.enter(junior, senior, days_ago=3))
    assert rank_of(junior) == "2級"
    terms = {
        "black": junior.name,
        "white": senior.name,
        "kind": "meeting",
        "handicap": "平手",
        "how": "played",
    }
    preview, after = director.correct(f"{result}/correct", winner="white", day=days_from_now(-3), **terms)
    assert "Stays 2 kyu" in preview
    assert re.search(
        f"As first entered.*{junior.name} won.*Corrected.*{senior.name} won.*記入の誤り", after, re.S
    )
    assert rank_of(junior) == "2級"
    assert "has corrected the chu shogi game" in club.visitor(junior).read("/")

    preview, after = director.correct(case_of(director, junior), answer="annul")
    assert "2 kyu → 5 kyu" in preview
    assert "has annulled 2 kyu" in after
    assert (rank_of(junior), case_of(director, junior)) == ("5級", None)
    director.enter(junior, senior)
    assert rank_of(junior) == "2級"


def test_a_flag_drops_when_the_rank_is_confirmed_or_its_basis_comes_back(club, director):
    senior, first, second = ranked(club, "初段"), ranked(club, "5級"), ranked(club, "5級")
    for junior in (first, second):
        director.correct(f"{path_of(director.enter(junior, senior, days_ago=3))}/void")
        assert case_of(director, junior)
    director.correct(case_of(director, first), answer="confirm")
    game = {
        "kind": "meeting",
        "handicap": "平手",
        "how": "played",
        "day": days_from_now(-4),
        "winner": "black",
    }
    director.correct("results/past", black=second.name, white=senior.name, **game)
    assert [(rank_of(each), case_of(director, each)) for each in (first, second)] == [("2級", None)] * 2


def test_a_corrected_declared_rank_changes_what_wins_over_its_holder_were_worth(club, director):
    junior, senior = ranked(club, "8級"), ranked(club, "3級")
    director.enter(junior, senior, days_ago=2)
    [declared] = director.found(f"members/{senior.id}", r"/ranks/(members/\d+/declared/\d+)")
    preview, after = director.correct(declared, rank="初段")
    assert "7 kyu → 5 kyu" in preview
    assert "Before: Already held 3 kyu" in " ".join(after.split())
    assert (rank_of(junior), rank_of(senior)) == ("5級", "初段")
    [declared] = director.found(f"members/{senior.id}", r"/ranks/(members/\d+/declared/\d+)")
    director.correct(declared, rank="2級")
    assert rank_of(senior) == "2級"
    assert case_of(director, junior)


def test_a_correction_moves_an_event_s_title(club, director):
    first, second = ranked(club, "初段"), ranked(club, "初段")
    event = director.open([first, second])
    [board] = director.pair(event)
    director.report(board, first)
    director.do(f"{event}/close", winner=first.id)
    result = path_of(director.pages.get(f"/ranks/{board}"))
    [black, _] = director.found(result, r'class="name"[^>]*>(.*?)<')
    winner = "black" if black == second.name else "white"
    fields = {"winner": winner, "how": "played", "handicap": "平手", "day": days_from_now(0)}
    preview, _ = director.correct(f"{result}/correct", **fields)
    assert "Champion → —" in preview
    assert f"the winner was {first.name}" in director.read(event)
    assert director.found(event, r'class="holder">.*?class="name"[^>]*>(.*?)<') == [second.name]


def test_only_what_was_previewed_is_done_and_only_by_a_director_who_did_not_play(club, director):
    junior, senior = ranked(club, "5級"), ranked(club, "初段")
    result = path_of(director.enter(junior, senior))
    assert "have changed since" in director.do(f"{result}/void", reason="誤り", seen="0")
    assert "Voided" not in director.read(result)
    own = path_of(director.enter(director.member, senior, "white"))
    assert "Another officer must decide" in director.do(f"{own}/void", reason="誤り")
    member = club.visitor(junior)
    pages = (
        f"{result}/void",
        f"{result}/correct",
        "results/past",
        "standing/1",
        "events/1/winner",
        f"members/{senior.id}/declared",
    )
    assert {member.get(f"/ranks/{page}").status_code for page in pages} == {403}
    assert junior.name in member.get("/ranks/sheets/register.csv").text
    assert club.visitor().get("/ranks/sheets/results.csv").url.path == "/sign-in"


def test_the_register_can_be_read_as_of_a_past_day(club, director):
    junior = club.member()
    director.enter(junior, ranked(club, "初段"), days_ago=4000)
    assert junior.name in director.pages.read_pages("/ranks", day=days_from_now(-4000)).split()
    assert junior.name not in director.pages.read_pages("/ranks", day=days_from_now(-4001)).split()
