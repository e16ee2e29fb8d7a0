from kiin.storage.models import Role
from tests.support.ranks import Director, rank_of, ranked

JUDGED = ["knows_the_rules", "can_judge_a_draw", "is_strong_enough"]


def test_a_senior_member_certifies_within_their_power_and_needs_no_role(club):
    senior, member = Director(club, member=ranked(club, "六段")), club.member()
    path = f"members/{member.id}/certify"
    assert "no higher than 1 dan. [Chu shogi ranks: Article 5(4)" in senior.do(path, rank="二段")
    assert "their own rank" in senior.do(f"members/{senior.member.id}/certify", rank="初段")
    senior.do(path, rank="初段")
    assert rank_of(member) == "初段"
    assert f"{senior.member.name} certified 1 dan directly" in club.visitor(member).read("/")


def test_the_committee_confers_6_dan_on_a_full_file_and_the_board_7_dan(club, director):
    candidate, rivals = ranked(club, "五段"), [ranked(club, "六段"), ranked(club, "六段")]
    committee, review = Director(club, [Role.COMMITTEE]), f"members/{candidate.id}/review"
    series = club.unused_name()
    for _ in range(16):
        director.enter(candidate, rivals[0])
    for _ in range(2):
        assert "Only a 5 dan who has" in committee.do(review, answer="confer", judged=JUDGED)
        event = director.open([candidate, *rivals], system="knock_out", series=series)
        for _ in range(2):
            director.report(director.pair(event)[0], candidate)
        director.do(f"{event}/close", winner=candidate.id)
    assert (rank_of(candidate), candidate.name in committee.read("desk")) == ("五段", True)
    assert director.pages.get(f"/ranks/{review}").status_code == 403
    assert "all three" in committee.do(review, answer="confer", judged=JUDGED[:2])
    for _ in range(2):
        committee.do(review, answer="defer", reason="Next spring")
    assert director.read(f"members/{candidate.id}").count("Next spring") == 1
    assert "only a member of 6 dan or above" in director.do(f"members/{candidate.id}/board", rank="九段")
    assert candidate.name not in committee.read("desk")
    committee.do(review, answer="confer", judged=JUDGED)
    assert rank_of(candidate) == "六段"
    page = director.read(f"members/{candidate.id}")
    assert (page.count("Beat "), "did not count" in page) == (20, False)
    director.do(f"members/{candidate.id}/board", rank="七段")
    assert rank_of(candidate) == "七段"


def test_only_a_director_reaches_a_director_s_pages_and_a_stranger_only_the_register(club, director):
    players = [club.member(), club.member()]
    event = director.open(players)
    [board] = director.pair(event)
    pages = ["edition", "events/open", "results/new", f"members/{players[0].id}/board"]
    pages += [f"{event}/{page}" for page in ("criteria", "approve", "pair", "close")]
    posts = [*pages, board, f"{event}/entries", "findings/1", "games/1/recognise"]
    player, stranger = Director(club, member=players[0]), club.visitor()
    for other in (player, Director(club, [Role.COMMITTEE, Role.SECRETARY, Role.GO_OFFICER])):
        assert {other.pages.get(f"/ranks/{page}").status_code for page in pages} == {403}
        assert all('class="note error"' in other.post(path).text for path in posts)
    assert player.pages.get("/ranks/desk").status_code == 403
    for page in (*pages, event, board, "desk", f"members/{players[0].id}"):
        assert stranger.get(f"/ranks/{page}").url.path == "/sign-in"
