"""Chu shogi events, results and ranks."""

from functools import cache

from kiin.catalogue import game_kind
from kiin.presentation.changes import fingerprint
from kiin.rulebooks.chushogi_ranks.criteria import Criterion
from kiin.rulebooks.chushogi_ranks.history import APPROVED, MEETING
from kiin.rulebooks.chushogi_ranks.pairing import ROUND_ROBIN
from kiin.services import clock
from kiin.services.ranks import correcting, events, findings, results, rounds, tables, unfounded
from kiin.storage.models import Award, Event, Finding, How
from tests.access.objects.people import bystander, enrolled, persona, unused_name
from tests.support.two_steps import imported as import_sheet


def _report(how=How.PLAYED):
    return results.Report("black", how, clock.today(), is_another=True)


def _entered(black=None, white=None, kind=MEETING, how=How.PLAYED):
    names = (black or persona("player")).name, (white or persona("opponent")).name
    return results.enter_single(persona("director"), names, "平手", kind, "", _report(how))


def _past_events(winner, count):
    series = unused_name()
    rows = [f"{series},{number + 1},meeting,{clock.today()},{winner.name},8" for number in range(count)]
    import_sheet("chushogi-events", "\n".join(["series,number,kind,date,winner,dan_entrants", *rows]))


def chu_moves():
    start = game_kind("chushogi").start({"handicap": "平手"})
    return f"position sfen {start.sfen} moves {start.legal_moves()[0]}"


def counted_result():
    return _entered().id


def unrecorded_result():
    return _entered(kind=APPROVED).id


@cache
def chu_result():
    return unrecorded_result()


def finding():
    findings.submit(persona("player"), chu_result(), findings.read("game.usi", chu_moves().encode()))
    return Finding.objects.latest("id").id


def foul():
    return _entered(how=How.FOUL).findings.get()


def directors_foul():
    return _entered(persona("director"), bystander(), how=How.FOUL).findings.get()


def award():
    return Award.objects.filter(member=persona("player")).earliest("id").id


def sixth_dan():
    return enrolled(chushogi_rank="六段")


def declared():
    return unfounded.declared(enrolled(chushogi_rank="5級")).get()


@cache
def candidate():
    """A 五段 with the record and the titles for a review."""
    member, rival = enrolled(chushogi_rank="五段"), sixth_dan()
    row = f"{clock.today()},{member.name},{rival.name},平手,{member.name}"
    import_sheet("chushogi-results", "\n".join(["date,black,white,handicap,winner", *[row] * 20]))
    _past_events(member, 2)
    return member


@cache
def unfounded_rank():
    """It came from a win that has since been voided."""
    director, junior = persona("director"), enrolled(chushogi_rank="5級")
    result = _entered(junior, enrolled(chushogi_rank="初段"))

    def voiding():
        return correcting.correcting(director, result.id, None)

    correcting.carry_out(director, voiding, "架空", fingerprint(correcting.preview(voiding)))
    return next(each.id for each in unfounded.flagged() if each.member == junior)


def new_event():
    director, name = persona("director"), unused_name()
    event_id = events.open_event(director, name, 1, name, MEETING, ROUND_ROBIN).id
    for entrant in ("player", "opponent"):
        events.set_entered(director, event_id, persona(entrant).name, is_entered=True)
    return event_id


def event_with_criteria():
    events.propose(persona("director"), event_id := new_event(), [Criterion(wins=None, rank="初段")])
    return event_id


def event():
    seen = rounds.fingerprint(tables.table(events.find(event_id := new_event())))
    rounds.pair(persona("director"), event_id, seen, clock.today(), [rounds.Choice()])
    return event_id


def board():
    return events.find(event()).boards.get().id


def event_played_out():
    return results.enter(persona("director"), board(), 0, _report()).board.event_id


def imported_event():
    _past_events(bystander(), 1)
    return Event.objects.latest("id").id
