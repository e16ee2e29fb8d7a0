"""Shogi's refusals and results, under either rule set."""

from kiin.presentation.language import phrase

SENTENCES = {
    "not_a_move": phrase("“{move}” cannot be read as a move. Check the square and the piece."),
    "ambiguous_move": phrase("“{move}” could be more than one move. Please say which: {candidates}"),
    "no_piece_there": phrase("{move}: the side to move has no piece on that square. Check the board."),
    "cannot_reach": phrase("{move}: that piece cannot get there. Check the square and the piece."),
    "own_piece_there": phrase("{move}: a piece cannot take one of its own side. Choose another move."),
    "cannot_promote": phrase("{move}: that piece cannot promote on this move. Play it without promoting."),
    "must_promote": phrase("{move}: the piece must promote, or it could never move again."),
    "not_in_hand": phrase("{move}: that piece is not in hand. Check your hand."),
    "square_taken": phrase("{move}: a piece can be dropped only on an empty square. Choose another square."),
    "dead_drop": phrase("{move}: a piece dropped there could never move. Choose another square."),
    "two_pawns": phrase("{move}: that would make two pawns on one file (nifu). Choose another move."),
    "pawn_drop_mate": phrase("{move}: a pawn may not be dropped to give mate. Choose another move."),
    "king_left_in_check": phrase("{move}: the king would be in check. Choose a move that keeps it safe."),
    "not_sfen": phrase(
        "The position is not an SFEN of nine ranks of nine squares. Copy the whole of it again."
    ),
    "too_many_pieces": phrase(
        "The position has {count} of the piece {piece}, and a set has {most}. Take some away."
    ),
    "two_kings": phrase("{shogi_side} has two kings. Take one away."),
    "no_king": phrase("{shogi_side} has no king. Add one."),
    "dead_piece_at_start": phrase("The {piece} on {square} could never move. Move it or promote it."),
    "two_pawns_at_start": phrase("{shogi_side} has two pawns on file {file}. Take one away."),
    "king_can_be_taken": phrase(
        "{shogi_side} is in check, and it is the other side's move. Change the turn or the position."
    ),
    "over_at_start": phrase(
        "{shogi_side} has no legal move, so the game is already over. Choose another position."
    ),
    "shogi_not_rated": phrase("Shogi games are not rated. Offer it as a free game."),
    "unknown_handicap": phrase("There is no handicap named “{handicap}”. Choose from: {offered}."),
    "handicap_and_position": phrase("Give a handicap or a starting position, not both."),
    "handicap_needs_sides": phrase("With a handicap, choose who gives it."),
    "shogi_clock_not_offered": phrase(
        "Give main time of up to {main} minutes, byoyomi of up to {byoyomi} seconds, or both, and up to "
        "{reserves} reserves."
    ),
    "checkmated": phrase("{shogi_winner} wins by mate."),
    "left_no_move": phrase("{shogi_winner} wins: {shogi_loser} has no legal move."),
    "shogi_resigned": phrase("{shogi_winner} wins by resignation."),
    "shogi_lost_on_time": phrase("{shogi_winner} wins on time."),
    "shogi_win_claimed": phrase("{shogi_winner} wins by claim: {shogi_loser} did not reconnect in time."),
    "perpetual_check": phrase("{shogi_winner} wins: {shogi_loser} repeated the position by perpetual check."),
    "repetition_drawn": phrase("A draw by repetition (sennichite)."),
    "repetition_lost": phrase("{shogi_winner} wins: a repetition is a loss for {shogi_loser}."),
    "king_reached_goal": phrase(
        "{shogi_winner} wins: the king has reached the opposing king's starting square with {points} points."
    ),
    "declared_win": phrase(
        "{shogi_winner} wins by declaration, with {points} points and {pieces} pieces in the zone."
    ),
    "cannot_declare": phrase(
        "A declaration needs your king in the zone and not in check, {points_needed} points and "
        "{pieces_needed} other pieces there. You have {points} points and {pieces} pieces."
    ),
    "no_declaration": phrase("These rules have no win by declaration. Play on."),
    "no_agreed_ending": phrase("These rules have no draw, even by agreement. Play on, or resign."),
    "past_the_deadline": phrase(
        "The deadline has passed, so that does not count. If it was sent in time, tell the officer who runs "
        "the event."
    ),
    "unfinished": phrase("Unfinished at the deadline."),
}
