from datetime import date, timedelta
from uuid import uuid4

from kiin.referee.commands import Expire
from kiin.services import clock, play
from kiin.services.ranks import rounds
from kiin.services.ranks.events import find
from kiin.services.store import log
from kiin.storage.models import Role
from tests.support.ranks import Director, days_from_now, rank_of, ranked


def test_an_online_win_promotes_at_once_and_both_saw_what_it_would_bring(club, director):
    junior, senior = ranked(club, "5級"), ranked(club, "四段")
    event = director.open([junior, senior], "correspondence")
    [board] = director.pair(event, days=30, handicap_0="横行落")
    game, pages = director.game(board), club.visitor(junior)
    for page in (f"/games/{game}", f"/ranks/{event}"):
        assert "A win gives 2 kyu." in pages.read(page)
        assert "Only opponents of 1 dan or above count." in pages.read(page)
    assert senior.act(game, "resign").json()["winner"] == "black"
    assert rank_of(junior) == "2級"
    assert "One win gives 2 kyu, by item ウ." in pages.read("/")
    assert f"Beat {senior.name} (4 dan)" in pages.read(f"/ranks/members/{junior.id}")
    assert "Record the winner" in director.read("desk")


def test_a_result_of_a_past_meeting_is_offered_the_meetings_day(club, director):
    for days, offered in ((-16, -16), (16, 0)):
        [board] = director.pair(director.open([club.member(), club.member()]), days=days)
        assert director.found(board, r'name="day" value="([\d-]+)"') == [days_from_now(offered)]


def test_a_repetition_played_online_is_a_foul_that_waits_for_a_director(club, director):
    players = [ranked(club, "5級"), ranked(club, "5級")]
    game = director.game(director.pair(director.open(players, "correspondence"), days=1)[0])
    for ply, move in enumerate(["7j7h", "6c6e", "7h7j", "6e6c"] * 3):
        ended = players[ply % 2].act(game, "move", move=move, ply=ply).raise_for_status().json()
    assert (ended["phase"], [rank_of(each) for each in players]) == ("finished", ["5級", "5級"])
    assert "It was won by a foul" in director.pages.read(f"/games/{game}/result")


def test_a_no_show_is_settled_by_a_director_and_counts_in_the_event_alone(club, director):
    present, absent = ranked(club, "5級"), ranked(club, "5級")
    event = director.open([present, absent], "correspondence")
    [board] = director.pair(event, days=3)
    game = director.game(board)
    assert "counts in its event alone" in director.report(board, present, "walkover")
    assert (present.get(f"/games/{game}")["phase"], rank_of(present)) == ("finished", "5級")
    director.do(f"{event}/close", winner=present.id)
    assert f"Champion {present.name}" in director.read(event)


def test_a_knock_out_has_a_bye_and_a_drawn_game_is_replayed(club, director):
    first, second, third = (ranked(club, rank) for rank in ("三段", "二段", "初段"))
    event = director.open([third, second, first], system="knock_out")
    [semifinal] = director.pair(event)
    assert f"{first.name} Bye" in director.read(event)
    director.report(semifinal, "draw")
    assert director.pages.get(f"/ranks/{event}/pair").status_code == 422
    assert "already has a result" in director.report(semifinal, "draw")
    director.report(semifinal, third, seen=1)
    assert "has begun" in director.do(f"{event}/entries", name=director.member.name)
    [final] = director.pair(event)
    director.report(final, third)
    assert "valid choice" in director.do(f"{event}/close", winner=first.id)
    assert f"{third.name} has won" in director.do(f"{event}/close", winner=third.id)


def test_a_pairing_that_was_seen_before_another_entry_is_refused(club, director):
    event = director.open([club.member(), club.member()])
    [seen] = director.found(f"{event}/pair", r'name="seen" value="([\d-]+)"')
    director.do(f"{event}/entries", name=club.member().name)
    assert "The draw has changed" in director.do(f"{event}/pair", seen=seen, last_day=days_from_now(0))


def test_an_online_round_needs_a_last_day_that_is_neither_past_nor_absurd(club, director):
    event = director.open([club.member(), club.member()], "correspondence")
    assert [director.pair(event, last_day=day) for day in (days_from_now(-1), "9999-12-31")] == [[], []]


def test_criteria_count_only_with_the_board_s_prior_approval_and_up_to_the_ceiling(club, director):
    for is_approved, rank in ((False, "4級"), (True, "二段")):
        winner, loser = ranked(club, "5級"), ranked(club, "5級")
        event = director.open([winner, loser])
        assert "no higher than 5 dan" in director.do(f"{event}/criteria", rank="六段")
        director.do(f"{event}/criteria", rank="三段")
        if is_approved:
            director.do(f"{event}/approve", day=days_from_now(0))
        director.report(director.pair(event)[0], winner)
        assert "has begun" in director.do(f"{event}/approve", day=days_from_now(0))
        director.do(f"{event}/close", winner=winner.id)
        assert (rank_of(winner), rank_of(loser)) == (rank, "5級")


def with_criterion(director, entrants, approved=0, **criterion):
    event = director.open(entrants, system="knock_out")
    director.do(f"{event}/criteria", **criterion)
    director.do(f"{event}/approve", day=days_from_now(approved))
    return event


def test_a_director_neither_settles_their_own_game_nor_closes_in_their_own_favour(club, director):
    player, rival = Director(club, member=ranked(club, "10級", roles=[Role.DIRECTOR])), ranked(club, "10級")
    event = with_criterion(player, [player.member, rival], rank="二段")
    [board] = player.pair(event)
    for winner, how in ((player.member, "walkover"), (player.member, "adjudicated"), ("neither", "played")):
        assert "ask an administrator" in player.report(board, winner, how)
    player.report(board, player.member)
    assert "Another officer" in player.do(f"{event}/close", winner=player.member.id)
    assert f"Promotions {player.member.name} The criteria of" in director.read(f"{event}/close")
    director.do(f"{event}/close", winner=player.member.id)
    assert rank_of(player.member) == "二段"
    assert director.read(f"members/{player.member.id}").count(f"Beat {rival.name}") == 2


def test_a_winner_by_walkovers_alone_gets_no_rank(club, director):
    winner, absent = ranked(club, "5級"), ranked(club, "5級")
    event = with_criterion(director, [winner, absent], rank="初段")
    director.report(director.pair(event)[0], winner, "walkover")
    assert "promote nobody" in director.read(f"{event}/close")
    director.do(f"{event}/close", winner=winner.id)
    assert rank_of(winner) == "5級"
    assert f"Walkover against {absent.name}" in director.read(f"members/{winner.id}")


def test_a_past_event_goes_by_the_ranks_the_approval_and_the_days_of_its_own_time(club, director):
    senior = Director(club, member=ranked(club, "六段"))
    for approved, rank in ((-301, "三段"), (0, "二段")):
        winner, rivals = ranked(club, "二段"), [ranked(club, "1級"), ranked(club, "1級")]
        for rival in rivals:
            senior.do(f"members/{rival.id}/certify", rank="初段")
        event = with_criterion(director, [winner, *rivals], approved, rank="五段")
        for day, too_early in ((-300, "1990-01-01"), (-299, days_from_now(-301))):
            [board] = director.pair(event, days=day)
            victor = winner if day == -299 else rivals[0]
            assert "too early" in director.report(board, victor, day=too_early)
            director.report(board, victor, day=days_from_now(day))
        director.do(f"{event}/close", winner=winner.id)
        closed = club.change(lambda path=event: find(int(path.removeprefix("events/"))))
        assert (closed.dan_entrants, closed.closed_on.isoformat()) == (1, days_from_now(-299))
        assert rank_of(winner) == rank


def test_a_series_takes_any_unused_number_and_a_form_sent_twice_opens_one_event(club, director):
    form = {"series": club.unused_name(), "kind": "meeting", "system": "round_robin"}
    director.do("events/open", number=5, **form)
    assert "already has a number 5" in director.do("events/open", number=5, **form)
    assert "Entrants" in director.do("events/open", number=2, **form)
    key = uuid4()
    assert len({director.post("events/open", key=key, **form).url.path for _ in range(2)}) == 1


def test_a_criterion_sent_again_keeps_its_approval(club, director):
    event = with_criterion(director, [], rank="初段")
    assert "Approved by the board" in director.do(f"{event}/criteria", rank="初段")


def test_a_mistyped_entrant_is_told_beside_the_field(club, director):
    page = director.post(f"{director.open([])}/entries", name="いない人")
    assert (page.status_code, 'value="いない人"' in page.text, 'id="name-fault"' in page.text) == (
        200,
        True,
        True,
    )


def test_a_game_past_its_round_s_last_day_is_nobody_s_next(club, director):
    player = ranked(club, "1級")
    pages = club.visitor(player, "ja")
    for days in (0, -1):
        event = director.open([player, ranked(club, "四段")])
        director.pair(event, days=days)
        assert ("勝てば初段まであと3点" in pages.read(f"/ranks/{event}")) == (days == 0)


def test_a_round_is_extended_and_its_game_that_was_cut_off_goes_on(club, director):
    black, white = club.member(), club.member()
    event = director.open([black, white], kind="correspondence")
    [board] = director.pair(event)
    game, extend = director.game(board), f"{event}/rounds/1/extend"

    def cut_off():
        with clock.pretending(clock.today() + timedelta(days=1)):
            play.apply(log.current(game), Expire(), clock.wall())

    club.change(cut_off)
    assert black.get(f"/games/{game}")["phase"] == "finished"
    assert "Extend the deadline" in director.read(event)
    [(first, last)] = director.found(extend, r'min="(.+?)" max="(.+?)"')
    assert (first, last) == (days_from_now(1), str(date.fromisoformat(first) + rounds.LONGEST))
    assert director.found("results/new", r'max="([\d-]{10})"') == [director.today()]
    for days in (0, 400):
        assert "Give a new last day from" in director.do(extend, last_day=days_from_now(days))
    assert "Check the year." in director.do(extend, last_day="2207-02-20")
    assert "is now" in director.do(extend, last_day=days_from_now(7))
    found = black.get(f"/games/{game}")
    assert (found["phase"], str(clock.day_of(found["ends_at"]))) == ("playing", days_from_now(8))
    assert "The last day of round 1" in club.visitor(white).read("/")
    black.act(game, "resign").raise_for_status()
    assert "Extend the deadline" not in director.read(event)
    assert "No game of that round" in director.do(extend, last_day=days_from_now(9))
