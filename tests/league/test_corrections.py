from tests.support.league import YEAR
from tests.support.two_steps import confirmed


def test_a_result_on_the_board_is_corrected_after_the_term_is_confirmed(in_play):
    league, (first, second, *_) = in_play, in_play.players
    game = league.games(1, 1)[first, second]
    path = f"/league/players/{league.entry(1, first)}/correct/1/2"
    assert "This game is not over" in league.secretary.get(path).text
    league.go_to(0, 7, 10)
    league.resign(second, game)
    league.go_to(1, 7, 1)
    league.do("1/confirm")
    league.open(2, "A", list(league.players))
    league.issue(2)
    issued = league.draft(2)

    member = league.visitor(second)
    assert member.get("/league/fame/1").status_code == 403
    assert member.get(path).status_code == member.get("/league/1/sheets/accounts.csv").status_code == 403
    preview, after = confirmed(lambda **more: league.secretary.post(path, path, result="white", **more))
    assert "Place in term 1 2 → 1" in " ".join(preview.split())
    assert "The roster of term 2 has been issued, and stays" in preview
    assert "Honours that were annulled" in after
    assert league.table(1)[second]["place"] == 1
    assert league.draft(2) == issued
    assert league.reader.get(f"/games/{game}")["winner"] == "black"
    assert f"{second} Win" in " ".join(member.read(f"/games/{game}").split())
    assert "has corrected the result" in member.read("/")
    assert f"1,1,{first},{second},{second}" in member.get("/league/1/sheets/results.csv").text
    totals = [
        member.get(f"/league/1?day={YEAR}-07-{day}").text.count('class="total">0<') for day in ("09", "10")
    ]
    assert totals == [4, 2]
    # The second leg had not begun. Each game has a mark in both players' rows, and the key has one more.
    assert member.get(f"/league/1?day={YEAR}-07-09").text.count("▶") == 2 * 6 + 1


def test_a_day_still_to_come_is_shown_as_today(in_play):
    in_play.go_to(0, 7, 10)
    member = in_play.visitor(next(iter(in_play.players)))
    for path in ("/league/1", "/ranking", "/ranks"):
        assert "As at the end of" in member.read(path, day=f"{YEAR}-07-10")
        assert member.read(path, day=f"{YEAR}-07-11") == member.read(path)
