import pytest

from kiin.catalogue import book_for, new_game
from kiin.referee.events import Started
from kiin.referee.match import Entry, Match, Player
from kiin.referee.terms import Proposal
from kiin.rulings import Refused
from kiin.storage.log import Log

NOT_IN_THE_DATABASE = 10**12


def kept_by(log, clock, ids):
    proposal = Proposal("go", rated=False, clock=clock, colour="black")
    state = new_game(book_for(proposal).pair(proposal, None, None).terms)
    matches = [Match(each, Player(1, "b", None), Player(2, "w", None), state) for each in ids]
    log.append([Entry(Started(0), match) for match in matches])
    log.confirm()
    return matches


def test_every_game_with_a_clock_stays_in_memory_and_the_oldest_without_one_is_read_again():
    log, ids = Log(lambda: True), range(NOT_IN_THE_DATABASE, NOT_IN_THE_DATABASE + 20_002)
    timed, untimed = kept_by(log, "jikkuri", ids[::2]), kept_by(log, "correspondence", ids[1::2])
    assert all(log.current(match.id) is match for match in timed + untimed[1:])
    with pytest.raises(Refused, match="no_such_game"):
        log.current(untimed[0].id)
