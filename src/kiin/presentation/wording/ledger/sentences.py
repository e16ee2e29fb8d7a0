"""What an import or a correction says, and why one is refused."""

from kiin.presentation.language import phrase

SENTENCES = {
    "member_is_new": phrase("New member"),
    "member_left_on": phrase("Left on {day}"),
    "leaving_not_imported": phrase(
        "Present members with a date of leaving: {count}, the first in row {row}. "
        "They stay members until their leaving is recorded under Office."
    ),
    "name_is_near": phrase(
        "Row {row}: {name} would be a new member, but is very like {nearest}. Check that they are two people."
    ),
    "more_names_are_near": phrase("Other new names that are very like a member's: {count}."),
    "ratings_dated": phrase(
        "Ratings that hold from {day}: {count}. Results before that day do not move them again."
    ),
    "ratings_variously_dated": phrase(
        "Ratings with a date: {count}. Results before a rating's date do not move it again."
    ),
    "ranks_precede_results": phrase(
        "Go ranks with no date: {count}. They are starting ranks, so every result will move them."
    ),
    "results_in_ratings": phrase(
        "Results older than a player's imported rating: {count}. "
        "They are kept, and do not move that rating again."
    ),
    "results_far_apart": phrase(
        "Results between players too far apart for a rated game: {count}, the first in row {row}. "
        "They will count, so check the names."
    ),
    "sheet_no_such_edition": phrase("The club's Go rules have no edition {edition}."),
    "results_other_komi": phrase(
        "Even games with a komi that the rules do not offer: {count}, the first in row {row}. "
        "They keep their komi, and count like any other even game."
    ),
    "results_look_corrected": phrase(
        "New rows with the date and the players of a result that is here but not on this sheet: {count}, "
        "the first in row {row}. They will count as further games. "
        "To change a result, correct it instead."
    ),
    "sheet_imported": phrase("The sheet {file} was imported. Rows added: {added}."),
    "columns_not_read": phrase("These columns were not read: {columns}"),
    "member_unrated": phrase("{name} has no Go rank or rating yet. Import one on the members sheet first."),
    "ledger_busy": phrase("Another import or correction is under way. Try again in a moment."),
    "ledger_moved": phrase(
        "The records have changed since this preview, so nothing was done. Look at it again."
    ),
    "upload_gone": phrase(
        "That file is no longer waiting: it was imported, or left too long. Choose it again."
    ),
    "correction_changes_nothing": phrase("That is what is on record already. Change something, or go back."),
    "reason_needed_to_correct": phrase("Give the reason for the correction."),
    "go_result_added": phrase(
        "{officer} has added the Go result of {black} against {white} on {day}. Reason: {text}"
    ),
    "go_result_corrected": phrase(
        "{officer} has corrected the Go result of {black} against {white} on {day}. Reason: {text}"
    ),
    "go_result_voided": phrase(
        "{officer} has made the Go result of {black} against {white} on {day} void. Reason: {text}"
    ),
    "go_start_corrected": phrase(
        "{officer} has corrected the starting rating of {name} to {rating}. Reason: {text}"
    ),
    "rating_moved_by_correction": phrase(
        "A correction of past records has changed your Go rating. The ranking page lists every correction."
    ),
    "rating_differs": phrase("The stored rating of {name} differs from a replay of the results."),
}
