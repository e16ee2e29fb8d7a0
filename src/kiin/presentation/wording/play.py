"""The referee's conclusions and the games' reasons, whichever rulebook cites them."""

from kiin.presentation.language import phrase

SENTENCES = {
    "not_a_point": phrase("“{move}” is not a point on this board. Give a letter and a number, such as D4."),
    "occupied": phrase("There is already a stone on {move}. Choose an empty point."),
    "ko": phrase("{move} retakes the ko at once. Play elsewhere first."),
    "suicide": phrase("A stone on {move} would have no liberty. Play elsewhere."),
    "no_stone": phrase("There is no stone on {move} to mark as dead. Check the point."),
    "not_your_turn": phrase("It is not your turn. Wait for your opponent's move."),
    "wrong_ply": phrase(
        "That move was for the position after {ply} moves, and {played} have been played. Look at the board "
        "again."
    ),
    "game_moved_on": phrase(
        "The game has moved on from state {seq} to {present}. Look again before you act."
    ),
    "game_over": phrase("The game is over."),
    "time_is_up": phrase("The side to move has run out of time. The result follows in a moment."),
    "counting_now": phrase("The game is being counted. Resume play to make a move."),
    "not_counting": phrase("Counting starts after two passes in a row."),
    "marking_differs": phrase("The dead stones are now marked differently. Check them, then accept again."),
    "already_accepted": phrase("You have accepted this count. It ends when your opponent does too."),
    "not_referred": phrase("The players have not referred this count to an officer."),
    "with_officer": phrase("This count is now for an officer to settle. Wait for their decision."),
    "settled_by_officer": phrase("Settled by {officer}: {reason}"),
    "already_offered": phrase("You have made that offer. It stands until your opponent answers or moves."),
    "no_offer": phrase("There is no offer to answer. Play on."),
    "no_right_to_claim": phrase(
        "Your opponent has not been away long enough for you to claim the win. Wait a little longer."
    ),
    "resigned": phrase("{winner} wins by resignation."),
    "lost_on_time": phrase("{winner} wins on time."),
    "win_claimed": phrase("{winner} wins by claim: {loser} did not reconnect in time."),
    "voided": phrase("No result, by an officer's decision."),
}
