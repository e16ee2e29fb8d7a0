"""Events, officers' decisions, and why one is refused."""

from kiin.presentation.language import phrase

SENTENCES = {
    "not_a_chushogi_rank": phrase("“{rank}” is not a rank from 10 kyu to 9 dan."),
    "not_an_official_handicap": phrase("“{given}” is not a handicap. Choose from: {offered}."),
    "certifying_oneself": phrase("Nobody can certify their own rank. Ask another senior member."),
    "cannot_certify": phrase("Only a member of {lowest} or above can certify a rank."),
    "beyond_certifier": phrase("Your own rank lets you certify no higher than {highest}."),
    "not_upward": phrase("That is no promotion for {name}, who counts as {rank}. Choose a higher rank."),
    "not_the_boards_rank": phrase("The board confers {lowest} and above."),
    "below_the_boards_ranks": phrase("The board promotes only a member of {lowest} or above."),
    "review_not_open": phrase(
        "Only a 5 dan who has the games and the titles can be reviewed. Their page shows what is still "
        "needed."
    ),
    "conditions_not_judged": phrase(
        "The committee must find all three of its conditions met. Otherwise put the decision off."
    ),
    "review_due": phrase("{name} can now be reviewed for 6 dan."),
    "review_deferred": phrase("The committee has put off its decision on 6 dan for {name}."),
    "own_case": phrase(
        "Another officer must decide a case of your own. If there is none, ask an administrator to give "
        "another member the role."
    ),
    "no_criteria_here": phrase("Only a tournament or a meeting can have its own criteria."),
    "criterion_too_high": phrase("An event's own criteria reach no higher than {highest}."),
    "no_criteria": phrase("The event has no criteria that await approval. Enter the criteria first."),
    "criteria_proposed": phrase(
        "The criteria of {event} have changed, and count only once the board approves them."
    ),
    "criteria_unchanged": phrase("The criteria are as they were."),
    "criteria_approved": phrase("The board approved the criteria of {event} on {day}."),
    "no_such_event": phrase("There is no such event. Choose one from the list of events."),
    "no_such_result": phrase("There is no such game. Check the link or the number."),
    "no_diploma": phrase("There is no diploma for that rank."),
    "event_opened": phrase("{event} is open."),
    "event_number_taken": phrase("{series} already has a number {number}. Give an unused one."),
    "event_begun": phrase("{event} has begun, so its entrants and criteria are fixed."),
    "event_closed": phrase("The results of {event} are final. A director can still correct a game."),
    "event_entered": phrase("{name} is entered in {event}."),
    "event_left": phrase("{name} is no longer entered in {event}."),
    "event_full": phrase("An event takes at most {most} entrants."),
    "too_few_entrants": phrase("An event needs two entrants or more. Add entrants first."),
    "draw_changed": phrase("The draw has changed since this page was opened. Look at it again."),
    "all_rounds_paired": phrase("Every round has been paired. Close the event once its games are over."),
    "games_unsettled": phrase("Some games still have no result. Wait for them, or settle them first."),
    "cases_undecided": phrase("A foul or a record in this event must be decided first."),
    "deadline_past": phrase(
        "The last day of an online round cannot be in the past. Give today or a later day."
    ),
    "round_paired": phrase("Round {round} of {event} is paired. Its last day is {last_day}."),
    "round_extended": phrase("The last day of round {round} of {event} is now {last_day}."),
    "extension_out_of_range": phrase("Give a new last day from {first_day} to {last_day}."),
    "nothing_to_extend": phrase("No game of that round is waiting for a result."),
    "already_settled": phrase("That game already has a result. To change it, correct the result."),
    "day_before_round": phrase("That day is too early for this round. Give {day} or later."),
    "game_entered_before": phrase(
        "A game with these players, day and handicap is already entered, so nothing was added. "
        "If this is another game, tick the box below and send it again, with any record."
    ),
    "played_online": phrase(
        "This game is played online, so its result comes from the board. Wait for it to end."
    ),
    "winner_needed": phrase("A foul or a walkover needs a winner."),
    "against_oneself": phrase("A member cannot play against themself. Check the two names."),
    "result_entered": phrase("The result of {black} against {white} has been entered."),
    "settled_by_director": phrase(
        "The director {officer} has settled this game. It does not count towards a rank."
    ),
    "game_recognised": phrase("The game of {black} against {white} is recognised as official."),
    "not_recognisable": phrase(
        "Only a finished game of chu shogi outside any event can be recognised, and only once."
    ),
    "not_the_winner": phrase("The winner must be one of those at the top of the table."),
    "event_won": phrase("{name} has won {event}."),
    "event_ended": phrase("{event} has ended with no winner."),
    "nothing_to_decide": phrase("That has already been decided. Reload the page to see the decision."),
    "foul_counted": phrase("The director {officer} ruled that this win by a foul counts."),
    "foul_not_counted": phrase("The director {officer} ruled that this win by a foul does not count."),
    "record_counted": phrase("The director {officer} accepted the record in spite of its fault."),
    "record_not_counted": phrase("The director {officer} did not accept the record."),
    "record_sound": phrase("The record was replayed, and all its {moves} moves are legal."),
    "record_faulty": phrase("The record has a fault, so the game does not count until a director decides."),
    "record_not_wanted": phrase("This game takes no further record. Ask a director if the record is wrong."),
    "record_not_chushogi": phrase(
        "This is not a record of chu shogi. Choose a KIF or USI file of chu shogi."
    ),
    "record_not_one_game": phrase("The file must hold one game, and no more."),
    "record_has_no_moves": phrase("The record has no moves."),
    "record_other_winner": phrase("The record does not end with the result that was entered."),
    "record_repeated": phrase("The record of another game has the same moves."),
    "record_shows_foul": phrase("The record shows a win by a foul."),
    "record_other_handicap": phrase("The record does not start from the handicap that was entered."),
}
