"""CPU time of the league's pages and of a turn's letter, in a usual league and in one ten times its size.

Usage: python benchmarks/league_pages.py PLAYERS
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from kiin.site.club import open_club

MOVES_IN_EACH_GAME = 40


def fill(players: int):
    from kiin.referee.commands import Move
    from kiin.services import clock, members, play
    from kiin.services.league import entries, opening, rosters, terms
    from kiin.services.store import log, writer
    from kiin.storage.models import Member, Role, RoleGrant

    def play_on(game_id: int) -> None:
        match = log.current(game_id)
        while len(match.state.moves) < MOVES_IN_EACH_GAME and not match.state.outcome:
            position = match.state.position
            move = Move(position.turn, chance.choice(position.legal_moves()), len(match.state.moves))
            match = play.apply(match, move, clock.wall())

    chance = random.Random(1)
    people = writer.run(
        lambda: [members.enrol(f"made-up {n}", "!", None, is_active=True) for n in range(players)]
    )
    writer.run(lambda: RoleGrant.objects.create(member=people[0], role=Role.SECRETARY))
    term = opening.open_term(people[0], 1, opening.possible_years()[0], "A", 0)
    for member in people:
        entries.enter(member, 1, member.name)
    with clock.pretending(term.legs[0].first_day + timedelta(days=1)):
        rosters.issue(people[0], 1, rosters.roster(term).fingerprint)
        for fixture in terms.fixtures(term):
            writer.run(lambda game_id=fixture.game_id: play_on(game_id))
    writer.run(lambda: Member.objects.update(email="made-up@example.org", is_email_confirmed=True))
    return people[0], terms.fixtures(term).first().game_id


def best_of_three(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


def main(players: int) -> None:
    from django.test import Client

    from kiin.services.mail import messages, outbox
    from kiin.services.store import log, writer
    from kiin.storage.models import Letter

    secretary, game_id = fill(players)
    client = Client(HTTP_HOST="localhost")
    client.force_login(secretary)
    for path in (
        "/league",
        "/league/desk",
        "/league/1/progress",
        "/league/players/1",
        "/games",
        "/league/1/tables.pdf",
    ):
        assert client.get(path).status_code == 200, path
        print(f"{path:24}{best_of_three(lambda path=path: client.get(path)):7.0f} ms")
    writer.run(lambda: outbox.about_game(log.current(game_id), "black", None))
    letter = Letter.objects.last()
    print(f"{'a turn’s letter':24}{best_of_three(lambda: messages.message(letter).as_bytes()):7.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, open_club(Path(folder)):
        main(int(sys.argv[1]))
