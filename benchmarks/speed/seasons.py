"""What more is asked of the league, the ranks and the library than tests/access asks."""

from benchmarks.library import record
from benchmarks.speed.meter import Feature, meter
from kiin.services import announcements
from kiin.services.library import uploads
from kiin.services.mail import circulars
from tests.access.objects.people import persona
from tests.access.personas import GO_OFFICER, PLAYER
from tests.access.rule import get
from tests.support.library import zipped

HARDER = [
    *(
        get(path, PLAYER)
        for path in (
            "/league/{term}?class=20",
            "/league/{term}?day=2020-06-01",
            "/ranks?page=10",
            "/ranks?day=2020-06-01",
            "/library?player=高田",
            "/library?game=go&result=black",
        )
    ),
    get("/library/{upload}", GO_OFFICER),
    get("/library/{upload}/attach?player={player.name}", GO_OFFICER),
]
_RECORDS = 100


def features():
    yield Feature("Python", f"add {_RECORDS} records of 200 moves to the library", _upload, can_repeat=False)
    yield Feature("Python", "a circular, with the worker's part of it", _circular, is_whole=True)


def _circular():
    def tell_the_rest():
        while announcements.carry_on():
            pass

    tell_the_rest()
    secretary = persona("secretary")
    with meter.timing():
        circulars.send(secretary, circulars.EVERYBODY, "架空", "架空", None)
        tell_the_rest()
    return {"": meter.last}


def _upload():
    member, batch = persona("moderator"), 1
    data = zipped({f"{number}.sgf": record(number) for number in range(_RECORDS)})
    uploads.take_piece(member, batch, 0, data)
    return meter.cost_of(list, uploads.add_batch(member, batch, [("records.zip", len(data))], ""))
