import pytest
from playwright.sync_api import expect

from tests.support.program import Game

_RECORD_SPEECH = """
  window.spoken = [];
  speechSynthesis.speak = ({ text, lang }) => text && spoken.push([text, lang]);
"""
_COUNT = [str(second) for second in range(1, 10)]
_READ = {
    "ja": [
        *("持ち時間を使い切りました。秒読みに入ります。", "10秒", "20秒", *_COUNT),
        *("考慮時間に入りました。残り1回です。", "30秒", "40秒", "50秒", *_COUNT),
        "最後の考慮時間に入りました。",
    ],
    "en": [
        *("Your main time is over. Byoyomi begins.", "10 seconds", "20 seconds", *_COUNT),
        *("A reserve period begins. 1 more left.", "30 seconds", "40 seconds", "50 seconds", *_COUNT),
        "Your last reserve period begins.",
    ],
}


@pytest.mark.parametrize("language", _READ)
def test_a_remembered_switch_has_byoyomi_read_as_a_timekeeper_reads_it(club, person, language):
    game = Game(club.member(), club.member(), game="shogi", clock={"main": 60, "byoyomi": 30, "reserves": 2})
    black = person(club.url, language=language)
    page, switch = black.page, black.page.locator("#aloud")
    page.add_init_script(_RECORD_SPEECH)
    page.clock.install()
    # With no timers for the socket, the page's clock can be run on without the server's.
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => (window.setTimeout = WebSocket.prototype.send = () => 0))"
    )
    black.at_board(game.black, game)
    expect(switch).not_to_be_checked()
    switch.check()
    page.reload()
    expect(switch).to_be_checked()
    expect(page.locator(".chat")).to_be_visible()
    expect(page.locator(".near .clock.running")).to_be_visible()
    page.clock.fast_forward(50_000)
    page.clock.run_for(105_000)
    assert page.evaluate("spoken") == [[text, language] for text in _READ[language]]
