"""Promotions, games that do not count, and the way forward."""

from kiin.presentation.language import phrase

SENTENCES = {
    "rank_brought": phrase("Already held {rank} when the records began."),
    "first_rank": phrase("A first official game gives {rank}."),
    "kyu_step": phrase("One win gives {rank}, by item {item}."),
    "points_reached": phrase("{count} points since 1 kyu give {rank}."),
    "wins_reached": phrase("{count} wins since the last promotion give {rank}."),
    "window_reached": phrase(
        "{count} wins in the last {games} games, against {opponents} opponents, give {rank}."
    ),
    "total_reached": phrase("{count} wins in all over dan holders give {rank}."),
    "certified": phrase("{officer} certified {rank} directly."),
    "review_passed": phrase("The committee conferred {rank}. Recorded by {officer}."),
    "board_conferred": phrase("The board conferred {rank}. Recorded by {officer}."),
    "criteria_met": phrase("The criteria of {event} give {rank}."),
    "looked_back": phrase("Weighed under edition {edition}, the past year's games give {rank}."),
    "rank_stands": phrase("{rank} stands as awarded, although results entered later no longer bear it out."),
    "casual_game": phrase("It was not an official game."),
    "not_won_on_the_board": phrase("A walkover or an adjudication counts in its event alone."),
    "record_needed": phrase("A game at an approved meeting counts once its record is submitted."),
    "record_waiting": phrase("Its record has a fault, and awaits a director's decision."),
    "record_rejected": phrase("A director did not accept its record."),
    "foul_waiting": phrase("It was won by a foul, and awaits a director's ruling."),
    "foul_rejected": phrase("It was won by a foul, and a director ruled that it does not count."),
    "only_wins_count": phrase("Only wins count at this rank."),
    "no_step_at_this_handicap": phrase("The table gives nothing for this handicap against this rank."),
    "opponent_not_higher": phrase(
        "With this handicap received, the opponent must be of a higher rank (item {item})."
    ),
    "step_capped": phrase("This handicap leads no higher than {highest} (item {item})."),
    "opponent_too_low": phrase("Only opponents of {lowest} or above count."),
    "giving_earns_nothing": phrase("In this edition a win that gives a handicap earns nothing."),
    "handicap_too_large": phrase("A win over this rank does not count with this handicap received."),
    "handicap_received": phrase("A game with a handicap received does not count at this rank."),
    "opponent_used_up": phrase("As many wins over this opponent as may count already do."),
    "outside_the_window": phrase("Later games have taken its place among the recent ones."),
    "begun_before_promotion": phrase("It began before the last promotion."),
    "left_with_old_rank": phrase("It stayed with the old rank, as nothing is carried over."),
    "board_decides": phrase("From here the board decides, and no game promotes."),
    "first_game_needed": phrase("Play an official game to become {rank}."),
    "one_win_needed": phrase(
        "One official win can give {rank} or more, by the opponent's rank and the handicap."
    ),
    "points_needed": phrase("Points still needed for {rank}: {more} ({count} of {target} so far)."),
    "wins_needed": phrase("Wins still needed for {rank}: {more} ({count} of {target} so far)."),
    "no_more_from_opponent": phrase("Wins over {name} no longer count in even games."),
    "window_needed": phrase(
        "{rank} needs {target} wins in the recent games, against {least} opponents or more. So far: "
        "won {count}, played {games}, opponents {opponents}."
    ),
    "total_needed": phrase(
        "Or else, wins over dan holders still needed for {rank}: {more} ({count} of {target} so far)."
    ),
    "opponent_fills_window": phrase("Another even game with {name} will replace the oldest one with them."),
    "review_record": phrase(
        "6 dan needs {least} games with dan holders, and {percent}% of them won. So far: won {count},"
        " played {games}."
    ),
    "review_titles": phrase(
        "6 dan needs {in_a_row} titles in a row or {in_all} in all, in the club's own events with "
        "{least} dan holders or more. Titles so far: {count}."
    ),
    "review_open": phrase("The games and titles for 6 dan are there, so the committee may review the case."),
    "win_promotes": phrase("A win gives {rank}."),
    "win_counts": phrase("A win makes it {count} won of {games}."),
    "win_leaves_points": phrase("A win leaves {more} more to score for {rank}."),
    "win_leaves_wins": phrase("A win leaves {more} more to win for {rank}."),
    "win_brings_nothing": phrase("A win would not count."),
    "criterion_winner": phrase("The winner of the event gets {rank}."),
    "criterion_wins": phrase("Whoever wins {count} or more gets {rank}."),
}
