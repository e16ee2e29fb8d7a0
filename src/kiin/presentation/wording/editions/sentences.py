"""What is said of editions, and of the club's own settings."""

from kiin.presentation.language import phrase

SENTENCES = {
    "book_amended": phrase("{book}: edition {edition} applies from {first_day}. The reason: {reason}"),
    "amendment_withdrawn": phrase("{book}: edition {edition} is withdrawn, and will not take effect."),
    "club_set_up": phrase("The club's settings are saved: “{name}”, {time_zone}."),
    "edition_waiting": phrase(
        "Edition {edition} is waiting for its day. Withdraw it first, or wait until it is in force."
    ),
    "edition_backdated": phrase("An edition takes effect today or later."),
    "nothing_amended": phrase("Nothing differs from the edition in force. Change a figure first."),
    "editions_moved_on": phrase("The editions have changed since this page was opened. Please start again."),
    "edition_not_waiting": phrase(
        "Only an edition that is not yet in force can be withdrawn. To undo this one, adopt another."
    ),
    "edition_has_a_term": phrase(
        "The roster of term {term} has been issued under this edition, so it stands. Adopt another for "
        "later terms."
    ),
    "setting_out_of_range": phrase("This value cannot be used. Choose one within the field's range."),
    "no_such_board": phrase("A board has 19, 13 or 9 lines."),
    "below_the_one_before": phrase("This cannot be less than the figure above it."),
    "band_out_of_order": phrase("{rank} must start lower than the rank above it."),
    "limit_below_table": phrase("This must be more than {gap}, where handicaps begin."),
    "stone_not_whole_komi": phrase(
        "A stone must be worth a multiple of {points}, the worth of a point of komi."
    ),
    "komi_worth_a_stone": phrase("The largest komi must be 0 or more, and worth less than a stone."),
    "table_needs_komi": phrase("The handicap table would use komi {komi}, which is not in this list."),
    "table_needs_stones": phrase(
        "The handicap table would reach {count} stones. Allow more, or lower the limit on the gap."
    ),
    "legs_out_of_order": phrase("Plan {plan}'s legs must end in order, within a year of the first day."),
    "loss_worth_a_win": phrase("A loss must be worth less than a win."),
    "opponents_out_of_order": phrase(
        "For {rank}, each row of opponents must start at a higher rank than the last."
    ),
    "more_opponents_than_games": phrase("There cannot be more opponents than games."),
    "certifiers_out_of_order": phrase("A higher dan must be able to certify at least as much as a lower."),
    "book_not_used": phrase(
        "This club does not use that game or rulebook. An administrator can turn it on in the Office."
    ),
    "no_book_chosen": phrase("Choose at least one game."),
    "ranks_need_their_game": phrase("Chu shogi ranks need the federation's rules of chu shogi as well."),
    "no_such_time_zone": phrase("There is no such time zone. Write it like Asia/Tokyo."),
    "deadlines_running": phrase(
        "A league term or an event's round is being played, and its deadlines are set in the "
        "present time zone. Change it once the results are confirmed."
    ),
    "league_still_running": phrase("The league cannot be turned off until its term's results are confirmed."),
    "event_still_running": phrase(
        "Chu shogi ranks cannot be turned off while an event's games are being played. Wait until they are "
        "over."
    ),
    "illegal_move_referred": phrase(
        "{name} mailed an illegal move as move {ply}. It was not played. You may record a foul "
        "from the game's page."
    ),
    "your_move_referred": phrase("The move has been referred to the secretary, who may record a foul."),
    "effect_on_go_ranks": phrase("Ranks at today's ratings. No rating moves."),
    "effect_on_handicaps": phrase("The table's handicap between recent opponents"),
    "effect_on_draft": phrase("The draft roster of term {term}"),
    "no_effect_on_draft": phrase("Term {term} starts before this edition, and keeps its own."),
    "effect_on_table": phrase(
        "For comparison only: term {term} under these figures. That term keeps its own edition."
    ),
    "effect_of_look_back": phrase("Who would be promoted on the games so far"),
    "rank_shown": phrase("Rank"),
    "against": phrase("Against {name}"),
    "handicap_shown": "{handicap_name}",
    "free_games_only": phrase("Free games only"),
    "seat_label": phrase("Class and seed"),
    "seat_shown": phrase("{class}, seed {seed}"),
    "line_label": phrase("In the table"),
    "line_shown": phrase("place {place}, {points} points, carry {carry}"),
}
