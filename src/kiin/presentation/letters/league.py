"""The league's roster and tables, as lines that read well on a narrow screen."""

from collections.abc import Sequence

from kiin.presentation.language import Language, phrase
from kiin.presentation.letters.draft import Block, Listing, Paragraph, words
from kiin.presentation.wording.league.names import class_name, day_name, leg_name
from kiin.presentation.wording.terms import seat_name
from kiin.rulebooks.postal_league.legs import Leg
from kiin.rulebooks.postal_league.table import ClassTable


def game_title(term: int, leg: int, legs: int, language: Language) -> str:
    return words(phrase("Term {term}, {leg}"), language, term=term, leg=leg_name(leg, legs, language))


def invitation(legs: Sequence[Leg], fee: int, language: Language) -> list[Block]:
    wording = phrase(
        "The fee is ¥{fee}. To take part, reply “enter”. To ask for a transfer too, reply “enter Meijin "
        "class”."
    )
    return [_dates(legs, language), Paragraph(words(wording, language, fee=f"{fee:,}"))]


def roster(classes: Sequence[Sequence[str]], legs: Sequence[Leg], language: Language) -> list[Block]:
    listings = (
        Listing(class_name(number, language), [f"{seed}. {name}" for seed, name in enumerate(names, 1)])
        for number, names in enumerate(classes, 1)
    )
    return [_dates(legs, language), *listings]


def opponents(table: ClassTable, seed: int, leg: int, language: Language) -> list[Block]:
    lines = [
        words(
            phrase("{name}: no game, as they are out") if cell.by else phrase("{name}: you are {side}"),
            language,
            name=table.lines[cell.opponent - 1].entrant.name,
            side=seat_name(cell.side, language),
        )
        for cell in table.lines[seed - 1].cells
        if cell.meeting.leg == leg
    ]
    closing = words(
        phrase("A notice comes for each game when it is your move. Reply to that with your move."), language
    )
    return [Listing(words(phrase("Your opponents"), language), lines), Paragraph(closing)]


def standings(table: ClassTable, language: Language) -> list[Block]:
    wording = phrase("{place}. {name}: {points} points ({won} won, {lost} lost, {unfinished} unfinished)")
    lines = [
        words(
            wording,
            language,
            place=line.place,
            name=line.entrant.name,
            points=line.points,
            won=line.count("win"),
            lost=line.count("loss"),
            unfinished=line.count("unfinished"),
        )
        for line in table.by_place()
    ]
    return [Listing(class_name(table.number, language), lines)]


def _dates(legs: Sequence[Leg], language: Language) -> Listing:
    lines = [
        f"{leg_name(leg.number, len(legs), language)} "
        f"{day_name(leg.first_day, language)} – {day_name(leg.last_day, language)}"
        for leg in legs
    ]
    return Listing(words(phrase("Dates"), language), lines)
