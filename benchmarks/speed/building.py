"""Filling a new club: by the real imports and services where they are quick, and else by copying rows."""

import pickle
import random

from benchmarks.speed import copying, league_games, sheets
from benchmarks.speed.meter import meter
from kiin.services import announcements
from kiin.services.store import writer
from kiin.storage.models import Member
from tests.access.objects import Scene, league, people
from tests.support.two_steps import imported

# Making one of these rebuilds every rating or rank, so some are laid in while the club is still empty.
_STOCK = {
    "go_result": 1,
    "go_correction": 1,
    "attached_result": 1,
    "candidate": 1,
    "unfounded_rank": 1,
    "imported_event": 1,
    "new_go_result": 12,
    "attached": 12,
}


def fill(folder, size, seed):
    """Answers what each import cost."""
    chance, costs = random.Random(seed), {}

    def move_in(kind):
        costs[kind] = meter.cost_of(imported, kind, (folder / "sheets" / f"{kind}.csv").read_bytes())[""]

    sheets.write_all(folder / "sheets", size, chance)
    people.enrol_personas()
    writer.run(
        lambda: Member.objects.filter(is_active=True).update(
            email="persona@example.org", is_email_confirmed=True
        )
    )
    stock = {name: [Scene("player", None)[name] for _ in range(count)] for name, count in _STOCK.items()}
    for kind in ("members", "go-results", "chushogi-results"):
        move_in(kind)
    crowd = list(Member.objects.filter(email__startswith="made-up").order_by("id"))
    copying.play_and_copy(crowd, size, chance)
    league.run_terms(crowd[: size.league_players])
    while announcements.carry_on():
        pass
    league_games.play_on(crowd[: size.league_players], chance)
    writer.run(lambda: copying.add_paperwork(crowd, size, chance))
    (folder / "stock.pickle").write_bytes(pickle.dumps(stock))
    return costs
