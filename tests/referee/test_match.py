from functools import reduce

from kiin.referee import events as e
from kiin.referee.match import Match, Player
from tests.support.refereed import START, Game

# Made-up members.
AKI, BEN = Player(4, "Aki", 2000), Player(9, "Ben", None)


def after(*events):
    return reduce(Match.after, events, Match(7, AKI, BEN, Game().state))


def test_each_player_has_a_side_and_an_onlooker_has_none():
    match = after()
    assert [match.side_of(member) for member in (4, 9, 7)] == ["black", "white", None]
    assert (match.player("black"), match.player("white")) == (AKI, BEN)


def test_every_event_lengthens_the_match_which_keeps_its_players():
    match = after(e.Said(START, "Aki", "hello"), e.Moved(START, "black", "E5", 0))
    assert (match.id, match.black, match.white, match.length) == (7, AKI, BEN, 2)
    assert match.state.position.pieces() == {"E5": "black"}


def test_a_removed_message_keeps_its_place_and_its_author_but_not_its_text():
    match = after(*(e.Said(START, "Aki", text) for text in ("one", "two", "three")), e.Unsaid(START, 1))
    assert [(said.author, said.text) for said in match.chat] == [
        ("Aki", "one"),
        ("Aki", ""),
        ("Aki", "three"),
    ]
