"""One club sets itself up and amends its books. The tests follow its calendar, in order."""

import subprocess
from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from kiin.catalogue import ALL_BOOKS
from tests.support.correspondent import Correspondent, text_of
from tests.support.editions import amend, form_of
from tests.support.league import YEAR, League, address_of, found, made_up, pdf_text
from tests.support.postgres import ask, environment
from tests.support.server import KIIN, eventually
from tests.support.visitor import words

A, B, C, D = made_up(4)

pytestmark = pytest.mark.thorough


ROLES = ["administrator", "secretary", "go_officer", "director"]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    with League(found(folder, made_up(4), signed_in=[A, B]), folder) as running:
        running.secretary.post("/office/members/5", roles=ROLES)
        yield running


def set_up(own, **changes):
    fields = {"name": "架空棋院", "time_zone": "Asia/Tokyo", "language": "ja", "books": list(ALL_BOOKS)}
    return words(own.secretary.post("/office/club", **fields | changes))


@pytest.mark.parametrize(
    ("page", "role"),
    [
        ("club", "administrator"),
        ("editions/ishioto", "go_officer"),
        ("editions/postal", "secretary"),
        ("editions/chushogi-ranks", "director"),
    ],
)
def test_each_page_is_for_its_own_officer_alone(club, page, role):
    officer = club.visitor(club.member(roles=[role]))
    other = club.visitor(club.member(roles=[each for each in ROLES if each != role]))
    assert [each.get(f"/office/{page}").status_code for each in (officer, other)] == [200, 403]
    assert 'class="note error"' in other.post(f"/office/{page}").text
    assert club.visitor().get(f"/office/{page}").url.path == "/sign-in"


def test_what_is_turned_off_leaves_the_menus_forms_and_calls_and_its_games_still_open(own):
    first, second = own.players[A], own.players[B]
    game = second.accept(first.challenge(second)).json()["id"]
    assert "at least one game" in set_up(own, books=[])
    assert "federation's rules" in set_up(own, books=["chushogi-ranks"])
    assert set_up(own, books=["lishogi"], language="en").count("架空棋院") == 2
    form = own.secretary.get("/challenges/new").text
    assert 'value="lishogi"' in form
    assert [
        gone for gone in ('"/league', '"/ranking', '"/ranks', "game=go", '"federation"') if gone in form
    ] == []
    assert "book_not_used" in first.challenge(second).text
    assert "book_not_used" in first.challenge(second, game="chushogi", rules="federation").text
    assert first.challenge(second, game="chushogi").is_success
    assert {own.secretary.get(page).status_code for page in ("/league/desk", "/ranks/desk")} == {404}
    assert own.secretary.get(f"/games/{game}").is_success
    assert first.act(game, "move", move="Q16", ply=0).is_success
    assert 'lang="en"' in own.secretary.http.get("/", headers={"Accept-Language": "fr"}).text[:60]
    set_up(own)
    assert '"/league' in own.secretary.get("/").text


def test_faults_are_shown_at_their_fields_and_nothing_is_stored(own):
    page = amend(own.secretary, "ishioto", base_gain="twelve", even_komi="6.3", free_sizes="19 19")
    assert "Please correct" in page
    assert "1 dan must start lower" in amend(own.secretary, "ishioto", **{"ranks-初段": "3400"})
    assert "Nothing differs" in amend(own.secretary, "ishioto", base_gain="１２")
    assert "today or later" in amend(own.secretary, "ishioto", base_gain=16, since=f"{YEAR}-02-28")
    assert own.secretary.get("/rules/ishioto/2").status_code == 404


def test_a_running_game_keeps_its_edition_and_the_next_takes_the_new_one(own):
    first, second = own.players[A], own.players[B]
    for name in (A, B):
        own.visitor(name).post("/account/rank", rank="初段")

    def begun():
        game = second.accept(first.challenge(second, rated=True, clock="jikkuri", colour=None)).json()
        black, white = (first, second) if game["black"] == A else (second, first)
        black.act(game["id"], "move", move="Q16", ply=0).raise_for_status()
        white.act(game["id"], "move", move="D4", ply=1).raise_for_status()
        return game["id"]

    old, stale = begun(), form_of(own.secretary, "ishioto")
    changes = {"base_gain": 20, "gain_per_100_points": 0, "even_komi": 7.5, "ranks-初段": 3160}
    effect = amend(own.secretary, "ishioto", "", **changes)
    assert "Gain between equals 12 → 20" in effect
    assert f"{A} Rank 1 dan → 1 kyu" in effect
    assert f"{A} Against {B} Even, komi 6.5 → Even, komi 7.5" in effect
    assert "edition 2 applies" in amend(own.secretary, "ishioto", rounding="down", **changes)
    assert "start again" in amend(own.secretary, "ishioto", **stale | {"base_gain": 30, "reason": "再度"})
    own.resign(B, old)
    assert first.get(f"/members/{A}")["go"] == {"rating": 3162, "rank": "初段"}
    own.resign(B, begun())
    assert first.get(f"/members/{A}")["go"]["rating"] == 3182
    rules = own.secretary.read("/rules/ishioto")
    assert "The winner gains 20" in rules
    assert "rounded down. This club's choice in edition 2: 架空の総会" in rules
    assert "The winner gains 12" in own.secretary.read("/rules/ishioto/1")


def test_an_edition_waits_for_its_day_and_until_then_can_be_withdrawn(own):
    def withdraw(number):
        return words(own.secretary.post(f"/office/editions/ishioto/{number}/withdraw"))

    amend(own.secretary, "ishioto", base_gain=24, since=f"{YEAR}-04-01")
    assert "The winner gains 20" in own.secretary.read("/rules/ishioto")
    assert "not the edition in force" in own.secretary.read("/rules/ishioto/3")
    assert "edition 3 is withdrawn" in withdraw(3)
    assert "edition 4 applies" in amend(own.secretary, "ishioto", base_gain=25, since=f"{YEAR}-04-01")
    own.go_to(0, 4, 1, time(0, 1))
    assert "The winner gains 25" in own.secretary.read("/rules/ishioto")
    assert "not yet in force can be withdrawn" in withdraw(4)


def test_a_term_plays_under_its_edition_by_the_club_s_time_zone(own):
    assert "Saved" in set_up(own, time_zone="America/New_York")
    own.open(1, "A", list(own.players))
    changes = {"most_in_a_class": 3, "win": 7, "illegal_moves": "referred", "since": f"{YEAR}-07-01"}
    assert f"{C} Class and seed Meijin class, seed 3 →" in amend(own.secretary, "postal", "", **changes)
    amend(own.secretary, "postal", **changes)
    assert own.draft(1) == [[A, B], [C, D]]
    own.issue(1)
    assert "so it stands" in words(own.secretary.post("/office/editions/postal/2/withdraw"))
    own.go_to(0, 7, 1, time(14))
    games = own.games(1, 1)
    midnight = datetime(YEAR + 1, 1, 1, tzinfo=ZoneInfo("America/New_York"))
    [(ends_at,)] = ask(
        own.data, "SELECT DISTINCT terms_data ->> 'ends_at' FROM kiin_game JOIN kiin_fixture ON id = game_id"
    )
    assert int(ends_at) == midnight.timestamp() * 1000
    assert "Change it once the results are confirmed" in set_up(own, time_zone="Asia/Tokyo")
    assert "cannot be turned off" in set_up(own, time_zone="America/New_York", books=["ishioto"])
    own.resign(D, games[C, D])
    assert f"{C} In the table place 1, 7 points" in amend(own.secretary, "postal", "", win=9)
    amend(own.secretary, "postal", win=9)
    assert own.table(1)[C]["points"] == 7
    assert "win(7points)" in pdf_text(own.secretary.get("/league/1/tables.pdf").content)


def test_the_pipe_refers_an_illegal_move_and_not_an_unclear_one_to_the_secretary(own):
    def pipe(message):
        subprocess.run(
            [*KIIN, "mail", "receive", "--data", own.data],
            input=bytes(message),
            check=True,
            env=environment(["--data", own.data]),
        )

    def delivered():
        return [path.read_bytes() for path in sorted((own.data / "unsent-mail").glob("*.eml"))]

    player = Correspondent(address_of(A), delivered, pipe)
    notice = player.gets(B, "先手）の手番")
    assert notice["Date"].datetime.utcoffset().total_seconds() == -4 * 3600
    player.answers(notice, "５八金")
    assert "担当幹事に回しました" not in text_of(player.gets("５八金右"))
    player.answers(notice, "７五歩")
    player.gets("担当幹事に回しました")
    assert eventually(lambda: own.secretary.read("/notices").count(f"{A} mailed an illegal move")) == 1
    assert own.reader.get(f"/games/{own.games(1, 1)[A, B]}")["moves"] == []
