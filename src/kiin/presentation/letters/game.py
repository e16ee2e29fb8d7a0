"""A game's letter: what has happened, the board, and how to answer."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple, cast

from msgspec.structs import replace

from kiin.catalogue import game_kind
from kiin.games.chushogi.set_up import SetUp
from kiin.games.protocol import Countable, Position, Side, opponent
from kiin.presentation import diagrams
from kiin.presentation.frames import positions
from kiin.presentation.go_points import as_read
from kiin.presentation.language import Language, phrase
from kiin.presentation.letters.draft import (
    Block,
    Board,
    Draft,
    Headline,
    Link,
    Listing,
    Paragraph,
    Quote,
    ruled,
    words,
)
from kiin.presentation.letters.set_up import set_up_advice
from kiin.presentation.wording import sentence
from kiin.presentation.wording.families import family_of, game_name
from kiin.presentation.wording.league.names import day_name
from kiin.referee.events import Said
from kiin.referee.match import Match
from kiin.referee.state import COUNTING, Ending, GameState
from kiin.rulings import Ruling

_RECENT_MOVES = 6
# Other refusals quote the reader's own words.
_ABOUT_A_POINT = ("occupied", "ko", "suicide", "no_stone")


class Notice(NamedTuple):
    """`side` is the reader's, and `lines` are their conditional moves. `event` is a leg or an event."""

    match: Match
    side: Side
    rulings: Sequence[Ruling]
    messages: Sequence[Said]
    lines: Sequence[Sequence[str]]
    last_day: date | None
    event: str | None
    address: str


def notice(about: Notice, language: Language) -> Draft:
    match, state = about.match, about.match.state
    moves = _moves(state, language)
    blocks: list[Block] = [_explained(ruling, state, moves, language) for ruling in about.rulings]
    blocks += _state(about, moves, language)
    blocks += [
        Quote(words(phrase("From {name}"), language, name=said.author), said.text) for said in about.messages
    ]
    blocks += _how_to_answer(about, language)
    text = diagrams.text_diagram(state, about.side, language)
    picture = diagrams.picture(state, about.side, language)
    blocks.append(Board(text, picture, diagrams.picture_text(state, language)))
    if moves:
        blocks.append(Listing(words(phrase("Recent moves"), language), moves[-_RECENT_MOVES:]))
    if about.lines:
        lines = [" ".join(_line(state, line, language)) for line in about.lines]
        blocks.append(
            Listing(words(phrase("Your conditional moves, which your opponent cannot see"), language), lines)
        )
    if about.last_day and not state.outcome:
        blocks.append(
            Paragraph(
                words(
                    phrase("The deadline is the end of {day}."),
                    language,
                    day=day_name(about.last_day, language),
                )
            )
        )
    blocks.append(Link(words(phrase("Open the board in a browser"), language), about.address))
    event, rival = about.event or game_name(state.terms.game, language), match.player(opponent(about.side))
    return Draft(
        words(
            phrase("{event} against {name} (no. {number})"),
            language,
            event=event,
            name=rival.name,
            number=match.id,
        ),
        blocks,
    )


def _explained(ruling: Ruling, state: GameState, moves: list[str], language: Language) -> Paragraph:
    if isinstance(ply := ruling.facts.get("ply"), int) and ruling.code == "move_received":
        return Paragraph(sentence(Ruling(ruling.code, facts={"move": moves[ply - 1]}), language))
    if isinstance(move := ruling.facts.get("move"), str) and ruling.code in _ABOUT_A_POINT:
        ruling = replace(ruling, facts={**ruling.facts, "move": as_read(move, state.position, language)})
    return ruled(ruling, language)


def _state(about: Notice, moves: list[str], language: Language) -> Iterator[Block]:
    state, rival = about.match.state, about.match.player(opponent(about.side)).name
    if state.outcome:
        winner = state.outcome.winner
        wording = phrase("You have won") if winner == about.side else phrase("{name} has won")
        yield Headline(words(wording if winner else phrase("The game is over"), language, name=rival))
        yield from (ruled(each, language) for each in (state.outcome.ruling, state.outcome.note) if each)
    elif state.phase == COUNTING:
        has_agreed = state.seat(about.side).has_accepted
        wording = phrase("Waiting for {name} to agree") if has_agreed else phrase("The game is to be counted")
        yield Headline(words(wording, language, name=rival))
        yield _count(state, language)
    elif not state.waits_for(about.side):
        yield Headline(words(phrase("Waiting for {name}"), language, name=rival))
    elif moves and state.moves[-1].side == about.side and isinstance(state.position, SetUp):
        wording = (
            phrase("Go on with your set-up") if state.position.is_arranging else phrase("Your set-up is done")
        )
        yield Headline(words(wording, language))
    elif moves:
        yield Headline(words(phrase("{name} played {move}"), language, name=rival, move=moves[-1]))
        yield from (ruled(note, language) for note in [state.moves[-1].note] if note)
    else:
        yield Headline(words(phrase("Your game with {name} has begun"), language, name=rival))
    if state.offer == opponent(about.side):
        wording = phrase(
            "{name} offers to end the game with no winner. Reply “accept draw” or “decline draw”. A move "
            "declines too."
        )
        yield Paragraph(words(wording, language, name=rival))
    elif state.offer:
        yield Paragraph(words(phrase("You have offered to end the game with no winner."), language))


def _count(state: GameState, language: Language) -> Paragraph:
    ending = Ending("count", count=cast(Countable, state.position).count(state.dead))
    dead = " ".join(as_read(point, state.position, language) for point in state.dead)
    return Paragraph(
        words(
            phrase("Dead stones: {dead}. Counted so, the result would be: {result}"),
            language,
            dead=dead or words(phrase("none"), language),
            result=sentence(state.book.judge(state, ending).ruling, language),
        )
    )


def _how_to_answer(about: Notice, language: Language) -> Iterator[Block]:
    state = about.match.state
    if not state.waits_for(about.side):
        return
    if state.phase == COUNTING:
        wording = phrase(
            "Reply “accept” to agree, “dead” and the points of all the dead stones to change them, or "
            "“resume” to play on."
        )
        yield Paragraph(words(wording, language))
        return
    if isinstance(state.position, SetUp):
        yield from set_up_advice(state.position, language)
        if state.position.is_arranging:
            return
    family = family_of(state.terms)
    yield Paragraph(
        words(
            phrase(
                "It is your move, as {side}. Reply to this mail with your move at the top, written like "
                "{example}. Whatever else you write, a signature too, goes to your opponent."
            ),
            language,
            side=family.side(state.terms, about.side, language),
            example=as_read(family.example_moves[about.side], state.position, language),
        )
    )
    if state.book.allows_no_result and not state.offer:
        yield Paragraph(words(phrase("A line “offer draw” offers to end the game with no winner."), language))


def _moves(state: GameState, language: Language) -> list[str]:
    played = enumerate(zip(state.moves, list(positions(state))[1:], strict=True), 1)
    return [
        words(
            phrase("{number}. {move}"),
            language,
            number=number,
            move=_written(state, after, each.side, each.move, language),
        )
        for number, (each, after) in played
    ]


def _line(state: GameState, line: Sequence[str], language: Language) -> Iterator[str]:
    position = state.position
    for move in line:
        side, position = position.turn, position.play(move)
        yield _written(state, position, side, move, language)


def _written(state: GameState, after: Position, side: Side, move: str, language: Language) -> str:
    text = as_read(game_kind(state.terms.game).notation.write_last(after, move), after, language)
    return family_of(state.terms).marks[side] + (words(phrase("pass"), language) if text == "pass" else text)
