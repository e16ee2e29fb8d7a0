"""For `keep_club.py`: what a club comes to store over the years and the demo has not. It is made up."""

from datetime import date, timedelta
from functools import partial

import pyotp

from kiin.catalogue import GAMES, GO
from kiin.catalogue.editions import SHELVES
from kiin.games.protocol import BLACK, WHITE
from kiin.presentation.changes import fingerprint
from kiin.referee import commands as c
from kiin.referee.state import PLAYING
from kiin.referee.terms import Proposal
from kiin.rulebooks.settings import Whole, amended, settings_of
from kiin.services import challenges, clock, conditionals, members, officers, play, second_factor
from kiin.services.calendar import addresses
from kiin.services.conduct import blocks, reports
from kiin.services.demo import GUESTS, PASSWORD, mail
from kiin.services.editions import amending
from kiin.services.health import troubles
from kiin.services.league import correcting as league
from kiin.services.league import pasts
from kiin.services.library import attaching
from kiin.services.mail import circulars, mailbox
from kiin.services.people import claiming
from kiin.services.ranks import correcting as ranks
from kiin.services.ranks import rounds, unfounded
from kiin.services.ratings import corrections, ledger
from kiin.services.store import log, writer
from kiin.storage import models as m
from kiin.storage.own_rules import profile

_WHY = "見本"


def add() -> None:
    officer, rival = map(members.named, GUESTS)
    _games(officer, rival)
    _corrections(officer)
    _editions(officer)
    _accounts(officer, rival)
    _mail(officer)


def _games(black: m.Member, white: m.Member) -> None:
    """One under each book, and every kind of event."""

    def start(game: str, control: str, rules: str | None = None) -> int:
        proposal = Proposal(game, False, control, colour=BLACK, rules=rules)
        return challenges.accept(white, challenges.offer(black, white.name, proposal).id).id

    def apply(game_id: int, *commands: c.Command) -> None:
        for command in commands:
            writer.run(lambda: play.apply(log.current(game_id), command, clock.now()))  # noqa: B023

    for game, kind in GAMES.items():
        for book in kind.books:
            game_id = start(game, "correspondence", book)
            position = log.read(game_id).state.position
            first = next(iter(position.legal_moves()))
            answer = next(iter(position.play(first).legal_moves()))
            apply(game_id, c.Move(BLACK, first, 0))
    conditionals.set_lines(
        black, game_id, 1, [[answer, next(iter(position.play(first).play(answer).legal_moves()))]]
    )

    live = start(GO, "hayago")
    apply(live, c.Connect(BLACK), c.Disconnect(BLACK), c.Connect(BLACK), c.Interrupt(clock.now(), (BLACK,)))
    apply(live, c.Offer(BLACK), c.Decline(WHITE), c.Say(white.name, _WHY, WHITE))
    apply(live, c.Move(BLACK, "pass", 0), c.Move(WHITE, "pass", 1), c.Resume(BLACK), c.Resign(WHITE))
    apply(live, c.Overrule(None), c.Resign(BLACK))
    reports.report(black, live, reports.reportable(black, log.read(live))[0].key, _WHY)
    reports.decide(black, m.Report.objects.get().id, is_removed=True)

    board = m.Board.objects.filter(game__phase=PLAYING).earliest("id")
    rounds.extend(black, board.event_id, board.round, board.last_day + timedelta(days=7))


def _corrections(officer: m.Member) -> None:
    def correct_ranks(propose: ranks.Propose) -> None:
        ranks.carry_out(officer, propose, _WHY, fingerprint(ranks.preview(propose)))

    corrections.apply(officer, corrections.Voided(1), _WHY, ledger.revisions_so_far())

    meijin = m.Honour.objects.order_by("id")[0].entrance
    for played in m.Fixture.objects.filter(black=meijin, game__outcome_data__winner=BLACK).order_by("pk"):
        game = played.black_id, played.leg, played.white.seed
        league.correct(officer, game, WHITE, _WHY, fingerprint(league.preview(officer, game, WHITE)))
    pasts.record_outside(officer, officer.name, m.OutsideKind.RECOGNITION, date(2020, 1, 1), _WHY)
    upload = m.Record.objects.get(source=None, game=played.game.terms.game)
    attaching.attach(officer, upload.id, "fixture", played.pk)

    champion = m.Event.objects.order_by("id")[0].winner
    won = (
        m.OfficialResult.objects.filter(black=champion, winner=BLACK).exclude(white=officer).order_by("id")[0]
    )
    lost = ranks.Version(won.black.name, won.white.name, won.handicap, WHITE, m.How.PLAYED, won.kind, won.day)
    correct_ranks(partial(ranks.correcting, officer, won.id, lost, won.white.name))
    brought = unfounded.declared(champion)[0]
    correct_ranks(partial(unfounded.redeclaring, officer, champion, brought.id, "八段", None))


def _editions(officer: m.Member) -> None:
    for book, shelf in SHELVES.items():
        whole = (each for each in settings_of(shelf.first) if isinstance(each.kind, Whole) and each.value)
        drafts = (amended(shelf.first, {each.key: each.value + each.kind.unit}) for each in whole)
        edition = next(draft for draft in drafts if not shelf.faults(draft))
        # Far enough ahead that the club reads the same whenever it is opened.
        amending.adopt(officer, book, edition, date(2100, 1, 1), _WHY, profile().revision)


def _accounts(officer: m.Member, other: m.Member) -> None:
    newcomer = writer.run(lambda: members.enrol("柏（架空）", "!", None, is_active=True))
    claiming.claim(newcomer.name, PASSWORD)
    officers.password_link(officer, newcomer.name)
    officers.rename(officer, newcomer.name, "樫（架空）")
    blocks.block(other, newcomer)
    salt = second_factor.new_salt()
    second_factor.turn_on(other, salt, pyotp.TOTP(second_factor.seed_of(salt)).now())
    addresses.issue(other, "ja")


def _mail(officer: m.Member) -> None:
    circulars.send(officer, circulars.EVERYBODY, _WHY, _WHY, None)
    mail.reply(mail.letters(officer)[0], "状況")
    mailbox.note(m.Mailbox(name="club@example.org/INBOX"), last_uid=1)
    troubles.failed(m.Concern.SENDING, "421 Try later")
    writer.run(m.LastBackup(at=clock.wall()).save)
