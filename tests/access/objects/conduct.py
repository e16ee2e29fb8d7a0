"""Reports, suspensions and blocks."""

from kiin.referee import commands as c
from kiin.services import games as stored_games
from kiin.services.conduct import blocks, reports, suspensions
from kiin.storage.models import Report
from tests.access.objects import games
from tests.access.objects.people import persona, someone


def quarrel():
    """A game in which the opponent has written to the player."""
    return games.started(games.GO, c.Say(persona("opponent").name, "架空の悪口"))


def report():
    return reported("")


def reported(note):
    game_id = quarrel()
    [message] = reports.reportable(player := persona("player"), stored_games.read(game_id))
    reports.report(player, game_id, message.key, note)
    return Report.objects.get(game=game_id).id


def suspended():
    suspensions.suspend(persona("administrator"), member := someone(), "架空の理由", None)
    return member


def abandoned(scene):
    return games.started(games.GO, black=scene["suspended"])


def blocked(scene):
    blocks.block(scene["me"], other := someone())
    return other
