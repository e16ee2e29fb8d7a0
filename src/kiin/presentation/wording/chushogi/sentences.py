"""The refusals and results that chu shogi has and shogi has not."""

from kiin.presentation.language import phrase

SENTENCES = {
    "lion_is_protected": phrase(
        "{move}: a lion may not take a protected lion two squares away. Choose another move."
    ),
    "lion_behind_a_pawn": phrase(
        "{move}: that lion is protected, and taking a pawn or a go-between on the way does not make it "
        "tsukegui. Choose another move."
    ),
    "counterstrike_on_protected_lion": phrase(
        "{move}: a piece other than a lion has just taken a lion, so a protected lion cannot be taken on "
        "this move (senjishi). Choose another move."
    ),
    "counterstrike_on_another_lion": phrase(
        "{move}: a piece other than a lion has just taken a lion, so on this move only a lion may take a "
        "lion on another square (senjishi). Choose another move."
    ),
    "set_up_offered": phrase("{move}: make your first move, or choose to set up your own way."),
    "set_up_leaving_out": phrase("{move}: first leave out the right gold, silver, copper or leopard."),
    "set_up_filling": phrase("{move}: first fill the hole with a gold, silver, copper or leopard."),
    "set_up_moving": phrase(
        "{move}: a set-up move takes a gold, silver, copper or leopard one step, within the home four ranks."
    ),
    "set_up_done": phrase("{move}: there is no more setting up in this game. Make a move."),
    "not_chushogi_sfen": phrase(
        "The position is not a chu shogi SFEN of twelve ranks of twelve squares. Copy the whole of it again."
    ),
    "chushogi_not_rated": phrase("Chu shogi games are not rated. Ranks come from official games."),
    "royals_taken": phrase("{shogi_winner} wins: {shogi_loser} has no king or prince left."),
    "king_bared": phrase("{shogi_winner} wins by baring the king (komagare)."),
    "kings_alone": phrase("A draw: only the two kings are left."),
    "repeated_attack": phrase("{shogi_winner} wins: {shogi_loser} repeated the position by attacking."),
    "repeated_pass": phrase("{shogi_winner} wins: the position repeated, and {shogi_loser} passed first."),
    "repetition_begun": phrase("{shogi_winner} wins: {shogi_loser} began the moves that repeated."),
    "third_occurrence_loses": phrase(
        "This position has now occurred three times. If the same moves bring it back, {shogi_loser} loses."
    ),
    "third_occurrence_draws": phrase(
        "This position has now occurred three times. If the same moves bring it back, the game is drawn."
    ),
    "agreed_draw": phrase("A draw by agreement."),
}
