import os
import signal
from concurrent.futures import ThreadPoolExecutor

from tests.support.metrics import TOKEN, samples
from tests.support.own_club import OwnClub
from tests.support.postgres import needs_postgresql
from tests.support.program import Game
from tests.support.server import Server, eventually

pytestmark = needs_postgresql


def by_process(url, name):
    return {int(each.labels["pid"]): each.value for each in samples(url, name)}


def test_any_process_answers_for_all_and_a_killed_one_is_replaced(tmp_path):
    settings = {"KIIN_METRICS_TOKEN": TOKEN}
    with OwnClub(tmp_path, "--workers", 2, **settings) as own:
        other = own.enter_context(Server(*own.data, env=os.environ | settings))
        with ThreadPoolExecutor(4) as pool:
            games = list(pool.map(lambda _: Game(own.ann, own.ben).play("Q16", "D4", "Q4"), range(4)))
        for game in games:
            own.ann.live(game.id)

        eventually(lambda: sum(by_process(other.url, "kiin_sockets").values()) == 4)
        moves = eventually(
            lambda: (found := by_process(other.url, "kiin_moves_total")) and len(found) == 3 and found
        )
        assert (sum(moves.values()), moves[other.process.pid]) == (12, 0)
        assert by_process(own.url, "kiin_moves_total") == moves
        assert [each.value for each in samples(other.url, "kiin_members_online")] == [1]

        os.kill(next(pid for pid in moves if pid != other.process.pid), signal.SIGKILL)
        eventually(lambda: by_process(other.url, "kiin_moves_total").keys() - moves.keys())
        other.process.terminate()
        assert other.process.wait(20) == 0
        assert other.process.pid not in by_process(own.url, "kiin_moves_total")
        assert own.stop() == 0
        assert own.log.count("Kiin has stopped") == 2
