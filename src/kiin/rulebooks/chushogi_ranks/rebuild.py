"""From what happened to every member's career. The sheets and the server both come through here."""

from collections.abc import Iterable
from typing import NamedTuple

from kiin.games.protocol import BLACK, WHITE
from kiin.rulebooks.chushogi_ranks import official
from kiin.rulebooks.chushogi_ranks.career import Career, Promotion
from kiin.rulebooks.chushogi_ranks.edition import FIRST_EDITION, Edition
from kiin.rulebooks.chushogi_ranks.history import Grant, Happening, Played, Title
from kiin.rulebooks.chushogi_ranks.scale import TENTH_KYU
from kiin.rulebooks.chushogi_ranks.tally import Bout


class Rebuilt(NamedTuple):
    """`edition` is the one in force at the end. `levels` has each game's, by its number (D2)."""

    careers: dict[int, Career]
    edition: Edition
    levels: dict[int, tuple[int, int]]


def rebuild(
    members: Iterable[int], history: Iterable[Happening], edition: Edition = FIRST_EDITION
) -> Rebuilt:
    """The careers of `members`, in time linear in the history. Its first part gives them as of a date.

    A player who is not among them is taken to have had the level that the game states.
    """
    careers = {member: Career() for member in members}
    editions = {edition.number: edition}
    levels = {}
    for happening in history:
        if isinstance(happening, Played):
            under = editions.get(happening.edition or 0, edition)
            levels[happening.number] = _play(careers, happening, under)
        elif isinstance(happening, Grant):
            careers[happening.member].grant(Promotion(happening.ruling, happening.day))
        elif isinstance(happening, Title):
            careers[happening.member].titles.append(happening)
        else:
            edition = editions[happening.edition.number] = happening.edition
            for career in careers.values():
                career.look_back(happening)
    return Rebuilt(careers, edition, levels)


def level_in(career: Career, game: Played, edition: Edition) -> int:
    """A player's rank for this game, which is the next to end. A newcomer plays as 10級."""
    began = game.began if edition.ranks_taken_at == "start" else None
    return max(career.level_on(began) if began else career.level, TENTH_KYU)


def _play(careers: dict[int, Career], game: Played, edition: Edition) -> tuple[int, int]:
    black, white = careers.get(game.black), careers.get(game.white)
    black_level = level_in(black, game, edition) if black else game.levels[0]
    white_level = level_in(white, game, edition) if white else game.levels[1]
    reason = official.obstacle(game)
    for career, bout in (
        (black, Bout(game, edition, BLACK, game.white, white_level)),
        (white, Bout(game, edition, WHITE, game.black, black_level)),
    ):
        if career and reason:
            career.set_aside(bout, reason)
        elif career:
            career.play(bout)
    return black_level, white_level
