"""Mail and the command line."""

import subprocess
import sys
from email import message_from_bytes, policy
from functools import partial
from itertools import count

from benchmarks.speed.meter import Feature, meter
from kiin.referee.terms import Proposal
from kiin.services.mail import addresses, inbox, messages, outbox
from kiin.services.store import log, writer
from kiin.storage.models import Letter
from tests.access.objects import games, league
from tests.access.objects.people import persona, someone
from tests.support.correspondent import reply_to

_numbers = count()


def features(folder, shift):
    def kiin(*arguments, given=None):
        command = (sys.executable, "-m", "tests.access.conditions", str(shift), *map(str, arguments))
        return meter.cost_of(subprocess.run, command, input=given, check=True, capture_output=True)

    def sheets(*names):
        return [folder / "sheets" / f"{name}.csv" for name in names]

    def backed_up():
        file = folder.with_name(f"backup-{next(_numbers)}")
        return {
            "": kiin("backup", f"{file}.kiin", *data)[""],
            "restore": kiin("restore", f"{file}.kiin", "--data", file)[""],
        }

    data, term = ("--data", folder), ("league", *sheets("roster", "league"), "--plan", "B")
    papers = ("--pdf", folder, "--club", "架空将棋会", "--term", "3", "--year", "2025")
    yield Feature("mail", "a turn's letter", lambda: _written(_new_game()))
    yield Feature("mail", "a league game's letter", lambda: _written(league.fixture()))
    for name, words in (("a move", "７六歩"), ("status", "status"), ("resigning", "投了")):
        yield Feature(
            "mail", f"a reply: {name}", lambda words=words: meter.cost_of(inbox.receive, _reply(words))
        )
    yield Feature("mail", "a message with no token", lambda: meter.cost_of(inbox.receive, _unprompted()))
    yield Feature(
        "command", "kiin mail receive", lambda: kiin("mail", "receive", *data, given=_reply("７六歩"))
    )
    for each in ("token", "link"):
        yield Feature(
            "command", f"kiin member {each}", partial(kiin, "member", each, "架空-bystander", *data)
        )
    for name, run in {
        "kiin rating": partial(kiin, "rating", *sheets("go-members", "go-results"), "--json"),
        "kiin ranks": partial(kiin, "ranks", *sheets("chushogi-members", "chushogi-results"), "--json"),
        "kiin league": partial(kiin, *term, "--json"),
        "kiin league --pdf": partial(kiin, *term, *papers),
        "kiin import members, again": partial(kiin, "import", "members", *sheets("members"), *data),
        "kiin backup": backed_up,
        "kiin verify": partial(kiin, "verify", *data),
    }.items():
        yield Feature("command", name, run, is_whole=True)


def _new_game():
    """Of shogi, in which a new member is to move."""
    return games.started(Proposal("shogi", False, "correspondence", colour="black"), black=someone())


def _letter(game_id):
    player = log.read(game_id).black
    addresses.set_for(persona("administrator"), player.name, f"player{player.id}@example.org")
    writer.run(lambda: outbox.about_game(log.current(game_id), "black", None))
    return Letter.objects.latest("id")


def _written(game_id):
    letter = _letter(game_id)
    return meter.cost_of(lambda: messages.message(letter).as_bytes())


def _reply(words):
    sent = messages.message(_letter(_new_game())).as_bytes()
    return bytes(reply_to(message_from_bytes(sent, policy=policy.default), words))


def _unprompted():
    sender = _letter(_new_game()).address
    return f"From: {sender}\nMessage-ID: <{next(_numbers)}@example.org>\n\nstatus\n".encode()
