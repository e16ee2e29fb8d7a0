"""How much a made-up club holds."""

from typing import NamedTuple


class Size(NamedTuple):
    """The `own_` figures are the part of the member whose pages are timed."""

    members: int = 10_000
    go_results: int = 900_000
    chushogi_results: int = 100_000
    finished_games: int = 20_000
    live_games: int = 1_000
    uploads: int = 10_000
    notices: int = 100_000
    letters: int = 50_000
    acts: int = 20_000
    online: int = 1_000
    challenges: int = 200

    league_players: int = 270
    own_go_results: int = 5_000
    own_chushogi_results: int = 1_000
    own_games: int = 1_000
    own_notices: int = 2_000

    def times(self, share):
        """A league and one member's life grow more slowly than the club: ten times for its hundred."""
        slow = self._fields[self._fields.index("league_players") :]
        return Size(
            *(max(1, round(n * share ** (0.5 if name in slow else 1))) for name, n in self._asdict().items())
        )

    @property
    def results(self):
        return self.go_results + self.chushogi_results


LARGE = Size()
SMALL = LARGE.times(0.01)
