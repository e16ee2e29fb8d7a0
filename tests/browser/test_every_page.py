import pytest

from tests.support.server import Server

PAGES = {
    "demo-lobby": "/",
    "demo-challenge": "/challenges/new",
    "demo-shogi-challenge": "/challenges/new?game=shogi",
    "demo-my-games": "/games",
    "demo-shogi-rules": "/rules/standard",
    "demo-ranking": "/ranking",
    "demo-member": "/members/1",
    "demo-rules": "/rules/ishioto",
    "demo-account": "/account",
    "demo-tokens": "/account/tokens",
    "demo-password": "/account/password",
    "demo-office": "/office",
    "demo-office-member": "/office/members/2",
    "demo-counted": "/games/31",
    "demo-referred": "/games/32",
    "demo-league": "/league",
    "demo-league-final": "/league/1",
    "demo-league-draft": "/league/3/roster",
    "demo-league-progress": "/league/2/progress",
    "demo-league-player": "/league/players/11",
    "demo-league-desk": "/league/desk",
    "demo-league-accounts": "/league/2/accounts",
    "demo-league-statement": "/league/1/statement",
    "demo-league-elsewhere": "/league/elsewhere",
    "demo-league-fame": "/league/fame",
    "demo-league-rules": "/rules/postal",
    "demo-ranks": "/ranks",
    "demo-ranks-career": "/ranks/members/1",
    "demo-ranks-events": "/ranks/events",
    "demo-ranks-meeting": "/ranks/events/1",
    "demo-ranks-tournament": "/ranks/events/2",
    "demo-ranks-board": "/ranks/boards/16",
    "demo-ranks-foul": "/ranks/results/16",
    "demo-ranks-desk": "/ranks/desk",
    "demo-ranks-rules": "/rules/chushogi-ranks",
    "demo-library": "/library",
    "demo-library-upload": "/library/upload",
    "demo-library-remarks": "/library/games/31#move=20",
    "demo-audit": "/people/audit",
    "demo-claim": "/people/claim",
    "demo-leave": "/people/1/leave",
    "demo-merge": "/people/1/merge",
    "demo-two-step": "/account/two-step",
    "demo-conduct": "/conduct",
    "demo-suspend": "/conduct/members/2/suspend",
    "demo-block": "/conduct/members/2/block",
    "demo-report": "/conduct/games/31/report",
    "demo-watching": "/games/33",
}


@pytest.fixture(scope="module")
def demo():
    with Server("--demo") as server:
        yield server


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])
def test_every_page_fits_the_screen_and_runs_without_an_error(demo, person, language, phone):
    guest = person(demo.url, phone=phone, language=language)
    guest.page.goto("/sign-in")
    guest.shoot("demo-sign-in")
    guest.page.click("button[value=demo-matsu]")
    for name, path in PAGES.items():
        assert guest.page.goto(path).ok
        assert guest.page.get_attribute("html", "lang") == language
        guest.shoot(name)
