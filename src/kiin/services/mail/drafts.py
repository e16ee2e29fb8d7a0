"""Gathering what each kind of letter says."""

from typing import cast

from django.conf import settings
from django.urls import reverse

from kiin.games.protocol import SIDES, Side
from kiin.presentation.language import Language
from kiin.presentation.letters import club, game, league
from kiin.presentation.letters.draft import Block, Draft, File
from kiin.referee.events import Said
from kiin.referee.match import Match
from kiin.rulings import Ruling
from kiin.services import conditionals, credentials, turns
from kiin.services.conduct import blocks
from kiin.services.league import papers, rosters, tables, terms
from kiin.services.mail import tokens
from kiin.services.store import log
from kiin.storage.models import Event, Letter, LetterKind


def draft(letter: Letter) -> Draft:
    member, language = letter.member, cast(Language, letter.member.language)
    if letter.game_id:
        return _about_game(letter, letter.game_id, language)
    if letter.circular:
        circular = letter.circular
        return club.circular(circular.subject, circular.body, circular.officer.name, language)
    if letter.kind == LetterKind.NEWS:
        extras = [block for ruling in letter.rulings for block in _extras(letter, ruling, language)]
        return club.news(letter.rulings, extras, _requests(letter), language)
    if letter.kind == LetterKind.STATUS:
        waits = [
            club.Wait(each.rival.name, each.moves, each.is_mine, each.days, each.last_day)
            for each in turns.of(member)
        ]
        return club.status(waits, language)
    is_reset = letter.kind == LetterKind.RESET
    link = _address_of("set-password" if is_reset else "mail:confirm", tokens.token(letter, tokens.LINK))
    return (club.reset if is_reset else club.confirmation)(
        member.name, link, credentials.LINK_LIFE.days, language
    )


def _about_game(letter: Letter, game_id: int, language: Language) -> Draft:
    match = log.read_up_to(game_id, letter.length)
    side = cast(Side, match.side_of(letter.member_id))
    notice = game.Notice(
        match,
        side,
        letter.rulings,
        _messages(letter, match, side),
        conditionals.stored(match, letter.member_id),
        turns.last_day(match.state.terms.ends_at),
        _event(game_id, language),
        _address_of("game", game_id),
    )
    return game.notice(notice, language)


def _messages(letter: Letter, match: Match, side: Side) -> list[Said]:
    """From the chat as it is now, as a message may have been removed or its writer blocked meanwhile."""
    if letter.chat_from >= letter.chat_until:
        return []
    unwanted = SIDES if blocks.stands_between(match.black.id, match.white.id) else (side,)
    chat = log.read(match.id).chat[letter.chat_from : letter.chat_until]
    return [said for said in chat if said.text and said.side not in unwanted]


def _event(game_id: int, language: Language) -> str | None:
    if fixture := terms.fixture_of(game_id):
        return league.game_title(fixture.term_id, fixture.leg, len(fixture.term.legs), language)
    return Event.objects.filter(boards__game=game_id).values_list("name", flat=True).first()


def _extras(letter: Letter, ruling: Ruling, language: Language) -> list[Block]:
    """A mail-only member cannot follow a link to the roster or the table, so the letter has them."""
    if ruling.code not in ("term_opened", "seeded", "leg_started", "leg_closed", "term_closed"):
        return []
    term = terms.listed().filter(number=cast(int, ruling.facts["term"])).first()
    if term is None:
        return []
    if ruling.code == "term_opened":
        return league.invitation(term.legs, term.fee, language)
    if ruling.code == "seeded":
        classes = rosters.entrants(term)
        names = [[each.name for each in entrants] for entrants in classes]
        pdf = papers.roster(term, classes, language)
        return [*league.roster(names, term.legs, language), File("roster.pdf", pdf)]
    seat = terms.seat_of(letter.member, term)
    if seat is None or seat.seed is None:
        return []
    table = tables.division_of(seat).table
    if ruling.code == "leg_started":
        return league.opponents(table, seat.seed, cast(int, ruling.facts["leg"]), language)
    return league.standings(table, language)


def _requests(letter: Letter) -> club.Offered:
    return club.Offered(
        may_enter=terms.taking_entries() is not None,
        is_playing=terms.seat_of(letter.member, terms.in_play()) is not None,
    )


def _address_of(page: str, argument: object) -> str:
    return f"{settings.KIIN_ADDRESS}{reverse(page, args=[argument])}"
