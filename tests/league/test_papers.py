from datetime import date

from kiin.rulebooks.postal_league.table import PLAYING, WITHDRAWN, Entrant
from kiin.services.league import papers
from kiin.storage.models import Term


def test_the_roster_is_drawn_again_only_when_something_on_it_changes(club):
    term = Term(number=1, year=2030, plan_name="A", edition_number=1, issued_on=date(2030, 6, 20))

    def drawn(status=PLAYING, language="ja"):
        entrants = [Entrant("架空一郎", status, "初段"), Entrant("架空二郎", PLAYING, "初段")]
        return papers.roster(term, [entrants], language)

    first, english = drawn(), drawn(language="en")
    assert drawn() is first
    assert english != first != drawn(WITHDRAWN)
