from django.db import connection
from django.test.utils import CaptureQueriesContext

from kiin.rulebooks.chushogi_ranks.scale import LEVELS
from kiin.services.ranks.holders import Register
from tests.support.ranks import ranked


def test_any_part_of_the_register_is_that_part_of_the_whole_and_takes_one_query(club):
    for rank in ("3級", "二段", "3級", "9級", "二段"):
        ranked(club, rank)

    def compare():
        register = Register()
        whole = list(register)
        levels = [LEVELS[each.chushogi_rank] for each in whole]
        assert (len(whole), levels) == (len(register), sorted(levels, reverse=True))
        for start in range(0, len(whole), len(whole) // 5):
            with CaptureQueriesContext(connection) as made:
                assert register[start : start + 2] == whole[start : start + 2]
            assert len(made) == 1

    club.outside(compare)
