import html
import re

import pytest

from kiin.web.rating_graph import plot
from tests.support.program import Game
from tests.support.visitor import words

EVEN = {"rated": True, "clock": "hayago", "stones": 0}
FORM = {
    "kind": "rated",
    "size": 19,
    "clock": "jikkuri",
    "main": 10,
    "byoyomi": 30,
    "reserves": 0,
    "stones": "table",
    "komi": 0,
}


def accept_button(visitor):
    seen, path = re.search(
        r'name="seen" value="([^"]+)" formaction="([^"]+)"', visitor.get("/").text
    ).groups()
    return path, html.unescape(seen)


@pytest.mark.parametrize(
    "path", ["/ranking", "/members/1", "/games/1", "/games/1/record", "/parts/lobby", "/office"]
)
def test_a_stranger_is_asked_to_sign_in(club, path):
    assert club.visitor().get(path).url.path == "/sign-in"


def test_the_language_follows_the_browser_until_it_is_chosen(club):
    visitor = club.visitor(language="ja")
    assert "団体とは関係がありません" in visitor.read("/")
    visitor.post("/language", language="en")
    assert "Kiin is independent software" in visitor.read("/")


def test_a_challenge_shows_each_side_its_handicap_and_what_is_at_stake(club):
    strong, weak = club.member(1700), club.member(1600)
    visitor = club.visitor(strong)
    preview = visitor.read("/challenges/preview", **FORM | {"opponent": weak.name, "stones": 0})
    assert "Your rating +9 for a win, −15 for a loss Theirs +15 for a win, −9 for a loss" in preview
    visitor.post("/challenges/new", opponent=weak.name, **FORM)
    assert "Black first, reverse komi 1 You play Black Your rating +12" in club.visitor(weak).read("/")


def test_an_open_challenge_is_worked_out_for_each_reader(club):
    challenger = club.visitor(club.member(3400))
    assert "once the opponent is known" in words(challenger.post("/challenges/new", **FORM))
    assert "3 stones, komi 5" in club.visitor(club.member(3100)).read("/")
    too_weak = club.visitor(club.member(2000)).read("/")
    assert "1400 apart" in too_weak
    assert "Accept and play" not in too_weak


def test_a_challenge_whose_handicap_has_changed_since_it_was_read_does_not_start(club):
    challenger, rival, third = club.member(2100), club.member(2000), club.member(2100)
    challenger.challenge(rival, rated=True, clock="hayago", colour=None)
    visitor = club.visitor(rival)
    path, seen = accept_button(visitor)
    Game(challenger, third, **EVEN).play("Q16", "D4").do(third, "resign")
    assert "A rating has changed" in words(visitor.post(path, seen=seen))
    assert visitor.post(path, seen=accept_button(visitor)[1]).url.path.startswith("/games/")


def test_the_form_for_a_game_of_go_leads_a_member_with_no_rank_to_declare_one(club):
    newcomer, link = club.visitor(club.member()), 'href="/account/rank"'
    assert link in newcomer.get("/challenges/new?game=go").text
    assert link not in newcomer.get("/challenges/new?game=shogi").text
    assert link not in club.visitor(club.member(2000)).get("/challenges/new?game=go").text


def test_a_refused_challenge_keeps_what_was_typed(club):
    page = club.visitor(club.member(2000)).post("/challenges/new", opponent="Nobody Here", **FORM)
    assert "no member named Nobody Here" in words(page)
    assert 'value="Nobody Here"' in page.text


def test_a_member_s_history_has_each_change_with_its_sum_and_clause(club):
    strong, weak = club.member(1700), club.member(1600)
    Game(strong, weak, **EVEN).play("Q16", "D4").do(weak, "resign")
    page = club.visitor(strong).read(f"/members/{weak.id}")
    for expected in (
        "−9 1591",
        "12 + {1600 − (1700 ± 0)} × 0.03 = 9",
        "Ishioto rules: Rating formula",
        "0–1",
    ):
        assert expected in page


def test_equal_ratings_share_a_place_in_the_ranking(club):
    members = [club.member(rating) for rating in (9000, 8000, 8000, 7000)]
    page = club.visitor(members[0]).read("/ranking")
    assert [re.search(rf"(\d+) {member.name} 8 dan", page)[1] for member in members] == ["1", "2", "2", "4"]


def test_a_name_stays_text_on_every_page(club):
    member = club.member(2000, name="<script>x</script>")
    game = Game(member, club.member())
    visitor = club.visitor(member)
    for path in ("/", "/ranking", "/account", f"/members/{member.id}", f"/games/{game.id}"):
        page = visitor.get(path).text
        assert "&lt;script&gt;x" in page
        assert "<script>x" not in page


def test_the_rules_page_has_the_corrected_handicap_rows(club):
    assert "795–809 6 stones, komi 2 803" in club.visitor().read("/rules/ishioto")


def test_an_unknown_host_is_told_what_to_do(club):
    answer = club.visitor().http.get("/", headers={"Host": "go.example.org"})
    assert (answer.status_code, "--url" in answer.text) == (400, True)


def test_a_graph_spans_round_ratings():
    graph = plot([1600, 1612, 1591])
    assert [rule.rating for rule in graph.rules] == [1590, 1600, 1610, 1620]
    assert graph.line == "0.0,66.7 50.0,26.7 100.0,96.7"
    assert plot([1600]) is None


def test_a_crowded_lobby_lists_the_strongest_and_the_rest_on_request(club):
    crowd = [club.member(1000 + number) for number in range(32)]
    game = Game(crowd[0], crowd[1])
    for member in crowd:
        member.live(game.id)
    visitor = club.visitor(club.member())

    def listed(**query):
        return visitor.read("/", **query).partition("Online now")[2].partition("Games to watch")[0]

    assert ("Next" in listed(), f"{crowd[0].name} " in listed()) == (True, False)
    every = "".join(listed(online=number) for number in (1, 2, 3))
    assert all(f"{member.name} " in every for member in crowd)
