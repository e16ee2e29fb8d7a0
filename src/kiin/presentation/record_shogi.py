"""What is wrong in a shogi record, or is lost in converting one, in words."""

from kiin.presentation.language import phrase

SHOGI_FAULTS = {
    "illegal_move": phrase("Move {number} cannot be played. {cause}"),
    "not_your_turn": phrase("{move}: it is the other side's move."),
    "passed": phrase("A player may not pass in shogi."),
    "in_variation": phrase("In a variation: {cause}"),
    "played_on": phrase("The rules end the game at move {number}, but the record goes on."),
    "not_usi": phrase("A line of USI starts with “position startpos” or “position sfen”."),
    "bad_diagram": phrase("The board needs nine ranks of nine squares, each empty or with one piece."),
    "bad_chushogi_diagram": phrase(
        "The board needs twelve ranks of twelve squares, each empty or with one piece."
    ),
    "no_hands_in_chushogi": phrase("Chu shogi has no pieces in hand."),
    "step_alone": phrase("A move of two steps needs a 一歩目 line and then a 二歩目 line, with one number."),
    "bad_hand": phrase("“{text}” cannot be read as pieces in hand, such as 飛　歩三."),
    "bad_csa_position": phrase("“{text}” cannot be read as part of a position, or contradicts the rest."),
    "head_after_moves": phrase(
        "The players or the first position are given after the moves. If another game starts here, "
        "give it a file of its own."
    ),
    "move_after_end": phrase("There is a move after the game's ending."),
    "misnumbered": phrase("This move is numbered {number}, where move {expected} is due."),
    "miscounted": phrase("The record says that it has {stated} moves, but lists {moves}."),
    "variation_from_nowhere": phrase(
        "This variation starts at a move that the line before it does not reach."
    ),
    "bad_variation": phrase("“{text}” cannot be read as the start of a variation, such as 変化：12手."),
    "line_skipped": phrase("“{text}” has no meaning here, and is taken as a comment."),
    "too_many_lines": phrase("The file has more lines than the limit of {most}."),
    "too_many_moves": phrase(
        "The game is longer than the limit of {in_line} moves in a line, or {in_all} with its variations."
    ),
    "moves_after_illegal": phrase("Nothing was written, as the game cannot be followed to its end."),
    "variation_cut": phrase("A variation is left out from its illegal move on."),
    "lost_variations": phrase("This format has no variations, so only the main line is written."),
    "lost_times": phrase("This format has no times for moves, so they are left out."),
    "lost_fractions": phrase("This format has times in whole seconds, so fractions are left out."),
    "lost_comments": phrase("This format has no comments, so they are left out."),
    "lost_headers": phrase("This format has no names or other details of the game, so they are left out."),
    "lost_ending": phrase("This format does not say how a game ended, so that is left out."),
    "lost_move_number": phrase("This format numbers moves from 1, so the first move's number is left out."),
    "headers_as_comments": phrase(
        "Details of the game that this format has no field for are kept as comments."
    ),
    "bookmarks_as_comments": phrase("This format has no bookmarks, so they are kept as comments."),
    "ending_as_comment": phrase("This format has no word for the game's ending, so it is kept as a comment."),
    "commas_widened": phrase("A comma that would end a name or a field in this format is written as “，”."),
}
