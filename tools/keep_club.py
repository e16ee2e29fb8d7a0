"""Keep the demo's made-up club, and some history, as this version stores it, for every later version to open.

Usage: python tools/keep_club.py
"""

import json
import tempfile
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from kiin.site.club import open_club
from kiin.storage import backup

KEPT = Path(__file__).parent.parent / "tests" / "kept_clubs"


def _cookie(member) -> dict[str, str]:
    from django.conf import settings
    from django.test import Client

    from kiin.storage.sessions import SessionStore

    (browser := Client()).force_login(member)
    SessionStore.get_model_class().objects.update(expire_date=datetime(2100, 1, 1, tzinfo=UTC))
    return {settings.SESSION_COOKIE_NAME: browser.cookies[settings.SESSION_COOKIE_NAME].value}


def facts() -> dict[str, object]:
    """What the club answers, and the secrets that its members hold."""
    from kiin.services import credentials, demo, games, members, second_factor
    from kiin.services.mail import tokens
    from kiin.storage.models import Game, Letter, SecondFactor, Term

    letter = Letter.objects.filter(member__name=demo.GUESTS[0]).latest("id")
    [token] = credentials.issue_tokens([members.named(demo.GUESTS[0])])
    played = (games.read(game_id) for game_id in Game.objects.values_list("id", flat=True))
    return {
        "token": token,
        "cookie": _cookie(letter.member),
        "reply_token": tokens.token(letter),
        "app_seed": second_factor.seed_of(SecondFactor.objects.get().salt),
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
        import club_history

        from kiin.services.demo.club import fill

        fill()
        club_history.add()
        text = json.dumps(facts(), ensure_ascii=False)
        (KEPT / f"{version('kiin')}.json").write_text(text + "\n", encoding="utf-8")
        backup.write(Path(folder), KEPT / f"{version('kiin')}.zip")
