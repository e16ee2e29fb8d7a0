"""A clause's name is stored in every ruling and printed beside it, so it must be the book's own."""

import pytest

from kiin.rulebooks.chushogi import clauses as chushogi
from kiin.rulebooks.chushogi_ranks import clauses as ranks
from kiin.rulebooks.ishioto import clauses as ishioto
from kiin.rulebooks.postal_league import clauses as postal
from kiin.rulebooks.shogi import clauses as standard
from kiin.rulings import Clause


def names(module):
    return " ".join(each.name for each in vars(module).values() if isinstance(each, Clause))


def test_the_league_s_clauses_run_through_its_eighteen_articles():
    assert names(postal) == (
        "1-3 4 5 6 7 8.1 8.2 9.1-3 9.4-6 10.1 10.2-3 10.4-5 10.6 10.7 11.1-2 11.3 11.4 11.5 "
        "11.6(1) 11.6(2) 11.6(3) 11.7 12.1-2 12.3 13 14 15 16.1-2 16.3-4 16.5 17.1 17.2 17.3 17.4-5 18"
    )


def test_the_rank_book_s_clauses_run_through_its_eight_articles():
    assert names(ranks) == "1-3 4 5(1) 5(2) 5(3) 5(4) 5(5) 5(6)ア 5(6)イ 5(7) 5(8) 5(9) 6 7 8"


@pytest.mark.parametrize("module", [ishioto, standard])
def test_a_clause_with_no_number_is_stored_under_its_subject(module):
    clauses = {name: each.name for name, each in vars(module).items() if isinstance(each, Clause)}
    assert [name.lower().replace("_", "-") for name in clauses] == list(clauses.values())


def test_so_are_those_of_chu_shogi():
    clauses = {name: each for name, each in vars(chushogi).items() if name.isupper()}
    assert [name.lower().replace("_", "-") for name in clauses] == list(clauses.values())
