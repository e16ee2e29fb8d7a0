import random
import re
from datetime import date, timedelta
from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext

from kiin.games.protocol import SIDES
from kiin.services.ranks import counting, history, register
from kiin.services.ranks.units import moment_on
from kiin.storage.models import Member, OfficialResult, Role
from tests.support.chushogi import LION_OUT
from tests.support.league import pdf_text
from tests.support.program import Game
from tests.support.ranks import Director, days_from_now, rank_of, ranked
from tests.support.visitor import words


def upload(*moves):
    text = "\n".join(["手合割：獅子二", *(f"{number} {move}" for number, move in enumerate(moves, 1))])
    return {"record": ("game.kif", text.encode())}


def test_a_game_at_an_approved_meeting_counts_once_a_player_hands_in_its_record(club, director):
    junior, senior = ranked(club, "5級"), ranked(club, "初段")
    result = director.enter(junior, senior, kind="approved", handicap="獅子二").url.path
    assert rank_of(junior) == "5級"
    refused = club.visitor(club.member()).post(result, files=upload(*LION_OUT))
    assert ('class="note error"' in refused.text, rank_of(junior)) == (True, "5級")
    pages = club.visitor(junior)
    assert "no game record" in words(pages.post(result, files={"record": ("notes.txt", b"a good game")}))
    assert "all its 5 moves are legal" in words(pages.post(result, files=upload(*LION_OUT)))
    assert rank_of(junior) == "4級"


def test_an_illegal_move_is_named_and_the_game_waits_for_a_director(club, director):
    junior, senior = ranked(club, "5級"), ranked(club, "初段")
    result = director.enter(junior, senior, handicap="獅子二", files=upload("7d7e", "7j7e"))
    assert re.search(r"Move 2.*cannot", words(result))
    assert (rank_of(junior), junior.name in director.read("desk")) == ("5級", True)
    assert "in spite of its fault" in director.decide(result, "counts")
    assert (rank_of(junior), junior.name in director.read("desk")) == ("4級", False)


def test_an_upheld_foul_counts_from_its_own_day_and_changes_what_later_wins_were_worth(club, director):
    winner, loser, later = ranked(club, "1級"), ranked(club, "四段"), ranked(club, "9級")
    for rival in (loser, ranked(club, "四段")):
        director.enter(winner, rival, days_ago=9)
    foul = director.enter(winner, loser, how="foul", days_ago=5)
    director.enter(later, winner, days_ago=2)
    assert (rank_of(winner), rank_of(later)) == ("1級", "8級")
    director.decide(foul, "counts")
    assert (rank_of(winner), rank_of(later)) == ("初段", "6級")


def test_a_director_cannot_rule_on_their_own_foul_and_another_may_strike_it(club, director):
    player = Director(club, member=ranked(club, "5級", roles=[Role.DIRECTOR]))
    foul = player.enter(player.member, club.member(), how="foul")
    [finding] = director.found(foul.url.path.removeprefix("/ranks/"), r'action="/ranks/(findings/\d+)"')
    assert "Waiting for another director" in player.read("desk")
    assert "Another officer must decide" in player.do(finding, answer="counts")
    assert "does not count" in director.do(finding, answer="void")
    assert "already been decided" in director.do(finding, answer="counts")
    assert rank_of(player.member) == "5級"


def test_an_awarded_rank_stands_when_a_late_entry_takes_its_basis_away(club, director):
    """Giving a handicap to a kyu earns two steps, and to a dan holder none."""
    member, climber = ranked(club, "4級"), ranked(club, "1級")
    director.enter(climber, member, handicap="獅子二", winner="white", days_ago=2)
    assert rank_of(member) == "2級"
    for _ in range(3):
        director.enter(climber, ranked(club, "四段"), days_ago=9)
    assert (rank_of(climber), rank_of(member)) == ("初段", "2級")
    assert "2 kyu stands as awarded" in director.read(f"members/{member.id}")


def test_results_entered_in_any_order_leave_the_ranks_of_a_rebuild_from_scratch(club):
    chance = random.Random(3)
    ids = [ranked(club, rank).id for rank in ("10級", "6級", "2級", "1級", "初段", "三段")]

    def enter_and_compare():
        for _ in range(60):
            (black, white), day = chance.sample(ids, 2), date(2025, 1, 1) + timedelta(chance.randrange(200))
            terms = {
                "handicap": chance.choice(["平手", "横行落"]),
                "winner": chance.choice(SIDES),
                "day": day,
            }
            result = OfficialResult(black_id=black, white_id=white, how="played", kind="meeting", **terms)
            result.at = moment_on(day)
            counting.count(result)
        whole, rows = history.rebuilt(ids), history.results_of(ids)
        assert {row.id: (row.black_level, row.white_level) for row in rows} == whole.levels
        held = Member.objects.filter(id__in=ids).values_list("id", "chushogi_rank")
        assert dict(held) == {member: career.rank for member, career in whole.careers.items()}

    club.change(enter_and_compare)


def test_a_casual_game_counts_only_once_a_director_recognises_it(club, director):
    game = Game(ranked(club, "5級"), ranked(club, "初段"), game="chushogi")
    assert "Only a finished game" in director.do(f"games/{game.id}/recognise")
    game.do(game.white, "resign")
    assert rank_of(game.black) == "5級"
    assert "only if a director recognises" in director.read(f"members/{game.black.id}")
    director.do(f"games/{game.id}/recognise")
    assert "only once" in director.do(f"games/{game.id}/recognise")
    assert rank_of(game.black) == "2級"


def test_a_game_against_oneself_an_unknown_handicap_and_a_day_to_come_are_refused(club, director):
    first, second = club.member(), club.member()
    assert "against themself. Check the two names. [Chu shogi ranks: Article 4" in words(
        director.enter(first, first)
    )
    assert "valid choice" in words(director.enter(first, second, handicap="角落"))
    assert director.enter(first, second, days_ago=-400).url.path == "/ranks/results/new"
    assert "needs a winner" in words(director.enter(first, second, "draw", how="foul"))
    assert rank_of(first) is None


def test_the_register_is_public_and_a_diploma_is_its_holder_s(club, director):
    holder, other = ranked(club, "4級"), ranked(club, "四段")
    director.enter(holder, other)
    assert holder.name in club.visitor().read_pages("/ranks").split()
    pages = club.visitor(holder, "ja")
    diploma = pages.link(f"/ranks/members/{holder.id}", r"/ranks/diplomas/\d+\.pdf")
    assert all(part in pdf_text(pages.get(diploma).content) for part in ("免", "級", "号"))
    assert club.visitor(other).get(diploma).status_code == 403


def test_a_member_s_proofs_take_as_many_queries_after_more_games(club, director):
    member, counts = ranked(club, "1級"), []

    def queries():
        with CaptureQueriesContext(connection) as made:
            register.dossier(Member.objects.get(id=member.id))
        return len(made)

    for _ in range(3):
        director.enter(member, ranked(club, "初段"))
        counts.append(club.change(queries))
    assert counts == [counts[0]] * 3


def even_record(*moves):
    return {"record": ("game.kif", upload(*moves)["record"][1].replace("獅子二".encode(), "中将棋".encode()))}


def test_a_repetition_in_a_record_is_a_foul_that_waits_for_a_director(club, director):
    black, white = ranked(club, "5級"), ranked(club, "5級")
    result = director.enter(black, white, "white", files=even_record(*["7j7h", "6c6e", "7h7j", "6e6c"] * 3))
    assert ("It was won by a foul" in words(result), rank_of(white)) == (True, "5級")
    director.decide(result, "counts")
    assert rank_of(white) == "4級"


def test_a_record_that_another_game_has_waits_for_a_director_and_is_kept_once(club, director):
    black, white, files = ranked(club, "5級"), ranked(club, "5級"), even_record("1i1h", "1d1e")
    director.enter(black, white, files=files)
    copy = director.enter(black, white, days_ago=1, files=files)
    again = words(director.pages.post(copy.url.path, files=files))
    assert (again.count("has the same moves"), rank_of(black)) == (1, "4級")


def test_a_result_sent_twice_counts_once_and_a_like_one_must_be_confirmed(club, director):
    black, white, key = ranked(club, "5級"), ranked(club, "5級"), uuid4()
    director.enter(black, white, key=key, is_another="")
    for fields in ({"key": key, "is_another": ""}, {"key": key}, {"key": uuid4(), "is_another": ""}):
        asked = director.enter(black, white, **fields)
        assert ('type="checkbox" name="is_another"' in asked.text, rank_of(black)) == (True, "4級")
        assert str(key) not in asked.text and f'value="{black.name}"' in asked.text
    director.enter(black, white, key=uuid4())
    assert rank_of(black) == "3級"


def test_a_promotion_that_a_late_entry_brings_forward_labels_both_its_days(club, director):
    member, senior = ranked(club, "5級"), ranked(club, "四段")
    director.enter(member, senior, days_ago=1)
    assert "Awarded as of" not in director.read(f"members/{member.id}")
    director.enter(member, senior, day=days_from_now(-20))
    assert "as the register and the diploma say" in director.read(f"members/{member.id}")
