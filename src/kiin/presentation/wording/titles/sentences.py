"""Corrections, their previews, and what is wrong with a sheet of past results."""

from kiin.presentation.language import phrase

SENTENCES = {
    "result_voided": phrase("A director has voided this result."),
    "past_result_added": phrase("A director has added the chu shogi game of {day}, {black} against {white}."),
    "past_result_corrected": phrase(
        "A director has corrected the chu shogi game of {day}, {black} against {white}."
    ),
    "past_result_voided": phrase(
        "A director has voided the chu shogi game of {day}, {black} against {white}."
    ),
    "declared_rank_corrected": phrase("The chu shogi rank that {name} came with has been corrected."),
    "rank_confirmed": phrase("A director has confirmed {rank} for {name}."),
    "rank_annulled": phrase("A director has annulled {rank} for {name}, as its basis is gone."),
    "rank_revised": phrase("The records have been weighed again, and your chu shogi rank is now {rank}."),
    "ranks_rebuilt": phrase("Every chu shogi rank was worked out again."),
    "imported_from_sheet": phrase("Imported from a sheet."),
    "foul_noted": phrase("This game was entered as won by a foul."),
    "record_noted": phrase("The imported sheet names a record, which Kiin has not replayed."),
    "stands_flagged": phrase("Stays {rank}, until a director confirms or annuls it"),
    "now_open": phrase("Can begin"),
    "rank_since": phrase("{rank} ({day})"),
    "title_of": phrase("Title of {event}"),
    "champion": phrase("Champion"),
    "place_in": phrase("Place in {event}"),
    "ranks_busy": phrase("Ranks were being changed by somebody else, so nothing was done. Please try again."),
    "effect_has_changed": phrase("The records have changed since this was shown. Please look at it again."),
    "result_unchanged": phrase("That is what is on record already. Change something, or go back."),
    "foul_not_reported": phrase("To report a foul, void this result and enter the game again."),
    "choose_the_champion": phrase("These would lead the event equally: {names}. Please name its winner."),
    "rank_differs_from_history": phrase(
        "The chu shogi rank of {name} is not the one that the history gives."
    ),
    "levels_differ_from_history": phrase(
        "Chu shogi result {result} is stored with other ranks than the history gives."
    ),
    "honours_differ_from_tables": phrase("The honours of term {term} are not those that its tables give."),
    "league_result_corrected": phrase(
        "Term {term}, {leg}, {black} against {white}: the secretary has corrected the result. {name} wins."
    ),
    "league_result_voided": phrase(
        "Term {term}, {leg}, {black} against {white}: the secretary has voided the result. It is unfinished."
    ),
    "champion_corrected": phrase("The winner of {event} has been corrected."),
    "meijin_corrected": phrase("The Mail Meijin of term {term} has been corrected."),
    "winner_follows_results": phrase("This winner follows from the results of games. Correct those instead."),
    "honour_annulled": phrase("An honour of {name} in term {term} is annulled, as the results have changed."),
    "league_game_not_over": phrase(
        "This game is not over, so it has no result to correct. Wait for it to end."
    ),
    "league_game_sanctioned": phrase("A sanction decides this game, whatever its result."),
    "points_in_term": phrase("Points in term {term}"),
    "place_in_term": phrase("Place in term {term}"),
    "seat_in_draft": phrase("Seat in the draft for term {term}"),
    "seat": phrase("{class}, seed {seed}"),
    "honour_in_term": phrase("Honour in term {term}"),
    "roster_stays": phrase("The roster of term {term} has been issued, and stays as it is."),
    "newcomers_left_out": phrase("Rows with no class are left out. Newcomers enter the next term as usual."),
    "sheet_not_a_whole_number": phrase("A whole number is needed here."),
    "sheet_not_a_year": phrase("Write the year in which the term began, such as 2024."),
    "sheet_not_a_plan": phrase("The plan is A or B."),
    "sheet_not_an_account": phrase("The kind is fee, donation, other income or cost."),
    "sheet_event_differs": phrase(
        "This event is on record with another winner, or is still being played. Check the row against the "
        "event's page."
    ),
    "sheet_term_differs": phrase(
        "Term {term} is on record, or on another row, with other facts. Make them agree."
    ),
    "sheet_term_not_past": phrase("Only a term that is over can be imported. Delete this term's rows."),
    "sheet_term_misplaced": phrase("This number and year do not fit with term {term}. Check both."),
    "sheet_term_unknown": phrase("This term is not on record. Import its roster first."),
    "sheet_counted_differs": phrase(
        "{black} against {white} is on record with another result. Correct it from the player's page."
    ),
}
