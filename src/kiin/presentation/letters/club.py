"""The letters that belong to no game."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from kiin.presentation.language import Language, phrase
from kiin.presentation.letters.draft import Block, Draft, Headline, Link, Listing, Paragraph, ruled, words
from kiin.presentation.wording import sentence
from kiin.presentation.wording.league.names import day_name
from kiin.rulings import Ruling

_LONGEST_SUBJECT = 60


class Offered(NamedTuple):
    """What the reader could ask of the league."""

    may_enter: bool
    is_playing: bool


class Wait(NamedTuple):
    rival: str
    moves: int
    is_mine: bool
    days: int
    last_day: date | None


def news(rulings: Sequence[Ruling], extras: Sequence[Block], offered: Offered, language: Language) -> Draft:
    """The subject is the first sentence."""
    first = (
        sentence(rulings[0], language).splitlines()[0].partition("。")[0].partition(". ")[0].removesuffix(".")
    )
    subject = first if len(first) <= _LONGEST_SUBJECT else first[:_LONGEST_SUBJECT] + "…"
    return Draft(
        subject, [*(ruled(each, language) for each in rulings), *extras, _requests(offered, language)]
    )


def circular(subject: str, body: str, officer: str, language: Language) -> Draft:
    signed = words(phrase("{name}, secretary. A reply reaches the secretary alone."), language, name=officer)
    return Draft(subject, [Headline(subject), Paragraph(body), Paragraph(signed)])


def status(waits: Sequence[Wait], language: Language) -> Draft:
    subject = words(phrase("Your games"), language)
    blocks: list[Block] = [Headline(subject)]
    for is_mine, label in ((True, phrase("Your move")), (False, phrase("Your opponent's move"))):
        if lines := [_wait(each, language) for each in waits if each.is_mine == is_mine]:
            blocks.append(Listing(words(label, language), lines))
    if any(each.is_mine for each in waits):
        blocks.append(
            Paragraph(
                words(phrase("Each game that waits for you gets its notice again. Answer that."), language)
            )
        )
    elif not waits:
        blocks.append(Paragraph(words(phrase("You have no game under way."), language)))
    return Draft(subject, blocks)


def confirmation(name: str, link: str, days: int, language: Language) -> Draft:
    wording = phrase("{name} has asked for the club's mail to come to this address.")
    return _with_link(
        phrase("Confirm your address"), words(wording, language, name=name), link, days, language
    )


def reset(name: str, link: str, days: int, language: Language) -> Draft:
    wording = phrase("Somebody has asked to set the password of {name}.")
    return _with_link(phrase("Set your password"), words(wording, language, name=name), link, days, language)


def _with_link(action: str, opening: str, link: str, days: int, language: Language) -> Draft:
    subject = words(action, language)
    closing = words(
        phrase("The link works once, for {days} days. If it was not you, do nothing."), language, days=days
    )
    return Draft(subject, [Paragraph(opening), Link(subject, link), Paragraph(closing)])


def _wait(wait: Wait, language: Language) -> str:
    line = words(
        phrase("{name}: {moves} moves, days waited: {days}"),
        language,
        name=wait.rival,
        moves=wait.moves,
        days=wait.days,
    )
    if wait.last_day is None:
        return line
    return words(phrase("{line} (until {day})"), language, line=line, day=day_name(wait.last_day, language))


def _requests(offered: Offered, language: Language) -> Listing:
    lines = [phrase("“status” gets the state of your games.")]
    if offered.may_enter:
        lines.append(phrase("“enter” enters the next term."))
    if offered.is_playing:
        lines += [
            phrase("“delay 7/10-7/20” gives notice of a delay."),
            phrase("“pause 7/10-7/20” asks for a pause."),
            phrase("“withdraw” asks to leave the term."),
        ]
    return Listing(
        words(phrase("You can reply with one of these lines"), language),
        [words(each, language) for each in lines],
    )
