"""Keep the demo's made-up club as this version stores it, for every later version to open.

Usage: python tools/keep_club.py
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from kiin.site.club import open_club
from kiin.storage import backup

KEPT = Path(__file__).parent.parent / "tests" / "kept_clubs"


def facts() -> dict[str, object]:
    from kiin.services import credentials, demo, games, members
    from kiin.storage.models import Game, Term

    [token] = credentials.issue_tokens([members.named(demo.GUESTS[0])])
    played = (games.read(game_id) for game_id in Game.objects.values_list("id", flat=True))
    return {
        "token": token,
        "members": {each.name: [each.go_rating, each.chushogi_rank or None] for each in members.active()},
        "games": {
            match.id: [len(match.state.moves), match.state.outcome and match.state.outcome.winner]
            for match in played
        },
        "terms": Term.objects.count(),
    }


if __name__ == "__main__":
    KEPT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, open_club(Path(folder), KIIN_DEMO=True):
        from kiin.services.demo.club import fill

        fill()
        text = json.dumps(facts(), ensure_ascii=False)
        (KEPT / f"{version('kiin')}.json").write_text(text + "\n", encoding="utf-8")
        backup.write(Path(folder), KEPT / f"{version('kiin')}.zip")
