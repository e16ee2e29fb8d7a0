"""What a member's own words ask of a game. Nothing is guessed, as a move cannot be taken back."""

from functools import partial

from msgspec import Struct

from kiin.catalogue import game_kind
from kiin.files.mail import phrases
from kiin.files.mail.choice import chosen, playable, repeats_last_move
from kiin.files.mail.conditions import Line, read_conditions, start_of_condition
from kiin.files.mail.contacts import without_contacts
from kiin.files.mail.counting import counting_command, one_command
from kiin.files.mail.offers import Word, offer_command, offer_word
from kiin.files.mail.sentences import Sentence, sentences, without
from kiin.files.mail.written_moves import Statement, WrittenMove, statement, written_moves
from kiin.games.protocol import Side
from kiin.referee.commands import Accept, Decline, Mark, Move, Offer, Resign, Resume
from kiin.referee.events import Reopened
from kiin.referee.evolve import evolve
from kiin.referee.state import COUNTING, FINISHED, PLAYING, GameState
from kiin.referee.verdicts import refuse

ReplyCommand = Move | Resign | Mark | Accept | Resume

_WORDS_OF_WEIGHT = (phrases.RETRACTING, phrases.DROPPING_CONDITIONS, phrases.ABSENCE)


class Reply(Struct, frozen=True):
    """Each of `lines` alternates the opponent's move and the sender's, from the position after `command`.

    `greeting` is for the opponent. `held_back` is not: each of its sentences may give away a plan.
    `drops_lines` says that the sender may no longer mean their earlier conditional moves.
    `offer` follows `command`, which is then a move if anything.
    """

    command: ReplyCommand | None = None
    lines: tuple[Line, ...] = ()
    greeting: str = ""
    held_back: tuple[str, ...] = ()
    drops_lines: bool = False
    offer: Offer | Decline | None = None


def read_reply(text: str, state: GameState, side: Side) -> Reply:
    """Raises Refused, with the reason and any candidates."""
    if state.is_cut_off:
        state = evolve(state, Reopened(state.at))
    text = without_contacts(text, partial(_bears_on_the_game, state, side))
    if state.phase == FINISHED:
        return Reply(greeting=text.strip())
    reading = _Reading(text, state, side)
    for sentence in sentences(text):
        reading.sort(sentence)
    return reading.reply()


def _bears_on_the_game(state: GameState, side: Side, words: str) -> bool:
    notation = game_kind(state.terms.game).notation
    return state.phase != FINISHED and any(
        written_moves(sentence, notation)
        or offer_word(sentence)
        or (state.phase == COUNTING and counting_command(sentence, state, side, notation))
        or any(each.search(sentence.plain) for each in _WORDS_OF_WEIGHT)
        for sentence in sentences(words)
    )


class _Reading:
    """A reply's sentences, sorted by what they do. Those in no list are the greeting."""

    def __init__(self, text: str, state: GameState, side: Side) -> None:
        self.text, self.state, self.side = text, state, side
        self.notation = game_kind(state.terms.game).notation
        self.statements: list[Statement] = []
        self.conditions: list[Sentence] = []
        self.mentions: list[Sentence] = []
        self.counting: dict[Sentence, Mark | Accept | Resume] = {}
        self.offers: dict[Sentence, Word] = {}
        self.second_thoughts: Sentence | None = None
        self.cancellations: list[Sentence] = []

    def sort(self, sentence: Sentence) -> None:
        if self.state.phase == COUNTING and (
            command := counting_command(sentence, self.state, self.side, self.notation)
        ):
            self.counting[sentence] = command
            return
        if word := offer_word(sentence):
            self.offers[sentence] = word
            return
        if self.offers and phrases.RETRACTING.search(sentence.plain):
            self.second_thoughts = sentence
        if self._cancels_conditions(sentence):
            self.cancellations.append(sentence)
            self.mentions += self.conditions
            self.conditions = []
            return
        if self.statements and phrases.RETRACTING.search(sentence.plain):
            self.second_thoughts = sentence
        moves = written_moves(sentence, self.notation)
        if stated := statement(sentence, moves) or self._answer(sentence, moves):
            self.statements.append(stated)
        elif (start := start_of_condition(sentence, moves)) is not None:
            head = sentence.part(0, start)
            if stated := statement(head, [move for move in moves if move.end <= start]):
                self.statements.append(stated)
            self.conditions.append(sentence.part(start) if stated else sentence)
        elif any(map(self._may_be_a_plan, moves)):
            self.mentions.append(sentence)
            if self.statements and phrases.CORRECTING.search(sentence.plain):
                self.second_thoughts = sentence

    def reply(self) -> Reply:
        taken = [*(each.span for each in self.statements), *self.conditions, *self.mentions, *self.counting]
        greeting = without(self.text, [*taken, *self.cancellations, *self.offers])
        command = self._command(is_alone=not (greeting or self.mentions))
        offer = offer_command(set(self.offers.values()), command, self.state, self.side)
        if (command or offer) and self.second_thoughts:
            raise refuse(
                self.state, "reply_second_thoughts", words=self.second_thoughts.as_written(self.text)
            )
        lines, unread = self._lines(command)
        held_back = tuple(each.as_written(self.text) for each in sorted([*self.mentions, *unread]))
        is_waiting = command is None and self.state.position.turn != self.side
        drops_lines = is_waiting and not lines and bool(self.cancellations or held_back)
        return Reply(command, lines, greeting, held_back, drops_lines, offer)

    def _cancels_conditions(self, sentence: Sentence) -> bool:
        is_waiting = not self.statements and self.state.position.turn != self.side
        return bool(
            phrases.DROPPING_CONDITIONS.search(sentence.plain)
            or (is_waiting and phrases.RETRACTING.search(sentence.plain))
        )

    def _answer(self, sentence: Sentence, moves: list[WrittenMove]) -> Statement | None:
        """３四歩には２六歩 is no condition when ３四歩 has just been played."""
        if self.statements or len(moves) != 2 or self.state.position.turn != self.side:
            return None
        link = phrases.ANSWERING.match(sentence.plain, moves[0].end)
        if not link or not repeats_last_move(moves[0], self.state, self.notation):
            return None
        plain = sentence.plain[: link.start()] + " " * len(link[0]) + sentence.plain[link.end() :]
        return statement(Sentence(sentence.start, plain), moves)

    def _may_be_a_plan(self, move: WrittenMove) -> bool:
        if repeats_last_move(move, self.state, self.notation):
            return playable(move, self.state, self.side, self.notation)
        return not move.is_resignation

    def _command(self, is_alone: bool) -> ReplyCommand | None:
        stated = [move for each in self.statements for move in each.moves if not self._is_history(move)]
        is_emphatic = is_alone or any(each.is_decided for each in self.statements)
        command = chosen(stated, self.state, self.side, self.notation, is_emphatic)
        if command and self.counting:
            raise refuse(self.state, "reply_two_answers")
        return one_command(list(self.counting.values()), self.state) if self.counting else command

    def _is_history(self, move: WrittenMove) -> bool:
        """Some write out the numbered record before their move. The last move is judged by `chosen`."""
        return move.number is not None and move.number < len(self.state.moves) and not move.is_resignation

    def _lines(self, command: ReplyCommand | None) -> tuple[tuple[Line, ...], list[Sentence]]:
        position, played = self.state.position, len(self.state.moves)
        if self.conditions and isinstance(command, Move):
            position, played, command = position.play(command.move), played + 1, None
        if command is None and self.state.phase == PLAYING and position.turn != self.side:
            return read_conditions(self.conditions, position, played, self.notation)
        return (), self.conditions
