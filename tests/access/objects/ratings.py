"""Go results and their corrections."""

from functools import cache

from kiin.services import clock
from kiin.services.ratings import corrections, ledger
from kiin.storage.models import Result, Revision
from tests.access.objects.people import persona
from tests.support.ledger import EVEN


def new_go_result():
    """Its number, which is also the id of its first version."""
    entered = corrections.Entered(None, clock.today(), persona("player"), persona("opponent"), EVEN, "black")
    corrections.apply(persona("go_officer"), entered, "架空", ledger.revisions_so_far())
    return Result.objects.latest("id").number


@cache
def go_result():
    return new_go_result()


def go_correction():
    go_result()
    return Revision.objects.earliest("id").id
