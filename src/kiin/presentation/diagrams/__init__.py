"""A game's position for places with no board page, such as mail: as text, as a picture and in a sentence."""

from kiin.catalogue import CHUSHOGI, GO, SHOGI, game_kind
from kiin.games.protocol import BLACK, Side
from kiin.presentation.diagrams import chushogi, go, shogi, text
from kiin.presentation.diagrams.figure import Figure, Scene
from kiin.presentation.language import Language
from kiin.referee.state import PLAYING, GameState

_FIGURES = {GO: go.figure, SHOGI: shogi.figure, CHUSHOGI: chushogi.figure}


def text_diagram(state: GameState, near: Side, language: Language) -> str:
    """The board's lines hold only full-width characters, and all of the text fits ISO-2022-JP."""
    return text.diagram(_figure(state, near, language), state, language)


def picture(state: GameState, near: Side, language: Language) -> bytes:
    """A PNG about 720 pixels wide, which is twice the width of a phone."""
    # Pillow is loaded only by a process that draws.
    from kiin.presentation.diagrams.painting import png

    return png(_figure(state, near, language))


def picture_text(state: GameState, language: Language) -> str:
    """One line to stand in for the picture."""
    return text.summary(_figure(state, BLACK, language), state, language)


def scene_figure(scene: Scene, near: Side) -> Figure:
    return _FIGURES[game_kind(scene.game).family](scene, near)


def _figure(state: GameState, near: Side, language: Language) -> Figure:
    move, side = (state.moves[-1].move, state.moves[-1].side) if state.moves else (None, None)
    dead = () if state.phase == PLAYING else state.dead
    return scene_figure(Scene(state.terms.game, state.position, language, move, side, dead), near)
