"""Having the club send every kind of letter, and answer every kind of reply."""

import email
from email.policy import default

from django.conf import settings

from kiin.referee.terms import Proposal
from kiin.rulings import Ruling
from kiin.services import notices
from kiin.services.league import calendar, terms
from kiin.services.mail import addresses, inbox
from kiin.services.store import writer
from kiin.storage.models import Delivery, Letter, Member, Topic
from tests.access.objects import games
from tests.access.objects.people import persona
from tests.access.personas import PLAYERS
from tests.access.reading import readable
from tests.support.correspondent import Correspondent, reply_to
from tests.support.server import eventually


def _proposal(game, **setup):
    return Proposal(game, False, "correspondence", setup, "black")


_WRITTEN_TO = (*PLAYERS, "secretary", "director")
# What the player writes back in each game. Some of it is refused, which has its own wording.
_REPLIES = (
    (games.GO, ("こんにちは", "T19", "E5 か C3", "引き分け提案", "E5\nお願いします", "投了")),
    (_proposal("shogi"), ("５五歩", "５八金", "７六歩\n３四歩なら２六歩", "２六歩")),
    (_proposal("chushogi"), ("１一獅", "７八歩")),
)
_REQUESTS = ("状況", "参加", "中断", "遅延 11/20〜11/22", "いつもお世話になります", "")


def give_addresses():
    for name in _WRITTEN_TO:
        addresses.set_for(persona("administrator"), persona(name).name, f"{name}@example.org")


def correspond():
    player = persona("player")
    mail = Correspondent(player.email, _files, lambda reply: inbox.receive(bytes(reply)))

    def answer(game_id, replies):
        notice = mail.gets(f"/games/{game_id}\n")
        for words in replies:
            mail.answers(notice, words)

    for proposal, replies in _REPLIES:
        answer(games.started(proposal), replies)
    answer(games.counting(), ("死に石 A1", "死に石 E5", "同意"))
    games.started(_proposal("chushogi", handicap="獅子二"))
    addresses.send_reset(player.name)
    addresses.propose(player, "player+new@example.org", "ja")
    for ruling in _news_with_tables():
        writer.run(lambda ruling=ruling: notices.send([player.id], ruling))
    news = mail.gets("参加募集")
    for words in _REQUESTS:
        mail.answers(news, words)
    unasked = reply_to(news, "７六歩")
    unasked.replace_header("To", settings.KIIN_MAIL_FROM)
    del unasked["In-Reply-To"]
    unasked.set_content("７六歩")
    mail.send(unasked)
    _files()
    # Each letter of a game has a picture drawn for it, and the tour starts many more games.
    writer.run(lambda: Member.objects.update(muted_topics=[Topic.TURNS]))


def _news_with_tables():
    """The club sent these before anybody had an address."""
    term = terms.in_play()
    facts = calendar.facts_of(term, term.legs[0]) | {"plan": "A", "seed": 1, "class": 1}
    return [Ruling(code, facts=facts) for code in ("term_opened", "seeded", "leg_started", "leg_closed")]


def delivered():
    """Each letter's subject, with the type and text of each of its parts."""
    for data in _files():
        message = email.message_from_bytes(data, policy=default)
        yield (subject := str(message["Subject"])), "text/plain", subject
        for part in message.walk():
            if not part.is_multipart():
                yield subject, part.get_content_type(), readable(part.get_payload(decode=True))


def kinds_sent():
    return sorted(set(Letter.objects.filter(delivery=Delivery.SENT).values_list("kind", flat=True)))


def _files():
    eventually(lambda: not Letter.objects.filter(delivery=Delivery.WAITING).exists())
    return [path.read_bytes() for path in sorted(settings.KIIN_UNSENT_MAIL.glob("*.eml"))]
